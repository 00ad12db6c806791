#include "learning/ladder_step.h"

#include "notation/ascii.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view rungTag = "AdoubeLadder";
constexpr std::string_view ladderOpponentTag = "AdoubeLadderOpponent";
constexpr std::string_view placementTag = "AdoubeLadderPlacement";

} // namespace

std::optional<OddsKind> oddsAt(Rung rung) {
    const auto height = static_cast<std::size_t>(rung);
    return height < commonOdds.size() ? std::optional(commonOdds[commonOdds.size() - 1 - height])
                                      : std::nullopt;
}

Elo difficultyOf(const LadderStep& step) {
    const auto odds = oddsAt(step.rung);
    return odds ? *levelReceiver(*odds, step.opponent) : step.opponent;
}

std::optional<LadderStep> storedLadderStep(int rungNumber, int opponent, int placementGame) {
    if (rungNumber < 1 || rungNumber > rungCount)
        return std::nullopt;
    LadderStep step{static_cast<Rung>(rungNumber - 1)};
    if (opponent > 0)
        step.opponent = std::ranges::min(ladderOpponents, {},
                                         [opponent](Elo elo) { return std::abs(indexOf(elo) - opponent); });
    if (placementGame >= 1 && placementGame <= placementGames)
        step.placementGame = placementGame;
    return step;
}

Color usersColorAt(const LadderStep& step) {
    const auto kind = oddsAt(step.rung);
    return kind ? oddsOf(*kind).receiver() : Color::White;
}

Game ladderGame(const LadderStep& step) {
    const auto kind = oddsAt(step.rung);
    Game game = kind ? gameAt(oddsOf(*kind)) : Game();
    setOwnTag(game.tags(), rungTag, std::to_string(indexOf(step.rung) + 1));
    if (step.opponent != fullStrengthElo)
        setOwnTag(game.tags(), ladderOpponentTag, std::to_string(indexOf(step.opponent)));
    if (step.placementGame)
        setOwnTag(game.tags(), placementTag, std::to_string(*step.placementGame));
    return game;
}

std::optional<LadderStep> ladderStepOf(const Game& game) {
    const auto number = [&game](std::string_view tag) {
        return ascii::parseNumber(game.tags().value(tag)).value_or(0);
    };
    return storedLadderStep(number(rungTag), number(ladderOpponentTag), number(placementTag));
}

} // namespace adoube
