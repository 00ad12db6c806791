#include "learning/career.h"

#include "game/laws.h"
#include "rules/chess960.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace adoube {
namespace {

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
                      ladderStepOf(game)};
}

std::optional<Elo> estimatedRating(std::span<const CareerGame> career) {
    constexpr double halfLifeInGames = 30;
    constexpr double largestStandardError = 150;
    const auto weightedSum = [career](const auto& valueOf) {
        double sum = 0;
        for (const CareerGame& game : career)
            sum = sum * std::exp2(-1 / halfLifeInGames) + valueOf(game);
        return sum;
    };
    // The most likely rating is the one at which the expected points equal the points scored.
    double low = 0;
    double high = 4000;
    while (high - low > 0.5) {
        const double middle = (low + high) / 2;
        const double surplus = weightedSum([middle](const CareerGame& game) {
            return indexOf(game.score) / 2.0 - expectedScoreAt(middle - indexOf(game.opposition));
        });
        (surplus > 0 ? low : high) = middle;
    }
    const double variance = weightedSum([low](const CareerGame& game) {
        const double expected = expectedScoreAt(low - indexOf(game.opposition));
        return expected * (1 - expected);
    });
    const auto all = [career](GameScore score) {
        return std::ranges::count(career, score, &CareerGame::score) == std::ssize(career);
    };
    if (all(GameScore::Win) || all(GameScore::Loss) ||
        400 / std::numbers::ln10 / std::sqrt(variance) > largestStandardError)
        return std::nullopt;
    return static_cast<Elo>(std::lround(std::max(100.0, low)));
}

} // namespace adoube
