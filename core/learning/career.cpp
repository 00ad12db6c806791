#include "learning/career.h"

#include "game/laws.h"
#include "notation/ascii.h"
#include "rules/chess960.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr std::string_view ladderTag = "AdoubeLadder";
constexpr std::string_view aidedTag = "AdoubeAided";

std::optional<Elo> oppositionIn(const Game& game, Color human, Elo opponent) {
    const auto odds = recogniseOdds(game);
    if (!odds) {
        const bool isLevel = game.start().turn() == Color::White && isChess960Start(game.start().board());
        return isLevel ? std::optional(opponent) : std::nullopt;
    }
    if (odds != oddsOf(odds->kind, odds->giver))
        return std::nullopt;
    return odds->giver == human ? levelGiver(odds->kind, opponent) : levelReceiver(odds->kind, opponent);
}

} // namespace

GameScore scoreFor(Color side, Result result) {
    if (result == Result::Draw)
        return GameScore::Draw;
    return result == winFor(side) ? GameScore::Win : GameScore::Loss;
}

std::optional<OddsKind> oddsAt(Rung rung) {
    const auto height = static_cast<std::size_t>(rung);
    return height < measuredOdds.size() ? std::optional(measuredOdds[measuredOdds.size() - 1 - height])
                                        : std::nullopt;
}

Game ladderGame(Rung rung) {
    const auto kind = oddsAt(rung);
    Game game = kind ? gameAt(oddsOf(*kind)) : Game();
    setOwnTag(game.tags(), ladderTag, std::to_string(indexOf(rung) + 1));
    return game;
}

std::optional<Rung> rungOf(const Game& game) {
    const auto number = ascii::parseNumber(game.tags().value(ladderTag));
    return number >= 1 && number <= rungCount ? std::optional(static_cast<Rung>(*number - 1)) : std::nullopt;
}

void markAsAided(Game& game) {
    setOwnTag(game.tags(), aidedTag, "1");
}

bool isAided(const Game& game) {
    return game.tags().contains(aidedTag);
}

std::optional<CareerGame> careerGameOf(const Game& game, Color human, Elo opponent) {
    const auto opposition = oppositionIn(game, human, opponent);
    if (!opposition || isAided(game) || lawsOf(game).condition || game.mainLine().size() < 2)
        return std::nullopt;
    return CareerGame{std::string(game.tags().value("Date")), scoreFor(human, game.result()), *opposition,
                      rungOf(game)};
}

Rung nextRung(std::span<const CareerGame> career) {
    int next = 0;
    for (const CareerGame& game : career) {
        if (game.rung)
            next = indexOf(*game.rung) + indexOf(game.score) - indexOf(GameScore::Draw);
    }
    return static_cast<Rung>(std::clamp(next, 0, rungCount - 1));
}

std::optional<Elo> estimatedRating(std::span<const CareerGame> career) {
    if (career.empty())
        return std::nullopt;
    // People choose opponents near their own strength, but that is no reason to call anyone a master.
    double rating = std::min(indexOf(career.front().opposition), 1400);
    for (int played = 0; const CareerGame& game : career) {
        const double expected = 1 / (1 + std::pow(10, (indexOf(game.opposition) - rating) / 400));
        rating += std::max(32.0, 800.0 / (2 + played++)) * (indexOf(game.score) / 2.0 - expected);
    }
    return static_cast<Elo>(std::lround(std::max(100.0, rating)));
}

} // namespace adoube
