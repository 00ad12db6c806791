#include "learning/ladder.h"

#include <algorithm>
#include <cstdlib>

namespace adoube {
namespace {

constexpr Elo newcomersRating{1000};
/// How far the difficulty moves, in rating points, after each placement game but the last.
constexpr std::array<int, placementGames - 1> placementJumps{400, 250, 150};

int distanceOf(const LadderStep& step, int difficulty) {
    return std::abs(indexOf(difficultyOf(step)) - difficulty);
}

LadderStep placementNear(int difficulty, int placementGame) {
    std::vector<LadderStep> steps;
    for (const Elo opponent : ladderOpponents) {
        for (const Rung rung : allRungs)
            steps.push_back({rung, opponent, placementGame});
    }
    // Of two steps that are about as hard, the one with the larger odds leaves more of its ladder to climb.
    constexpr int costPerRung = 25;
    return std::ranges::min(steps, {}, [difficulty](const LadderStep& step) {
        return distanceOf(step, difficulty) + costPerRung * indexOf(step.rung);
    });
}

/// Returns the next harder step if `direction` is 1, the next easier if it is -1, and the same if it is 0.
LadderStep stepFrom(const LadderStep& from, int direction) {
    if (const int rung = indexOf(from.rung) + direction; rung >= 0 && rung < rungCount)
        return {static_cast<Rung>(rung), from.opponent};
    const auto place =
        std::ranges::find(ladderOpponents, from.opponent) - ladderOpponents.begin() + direction;
    if (place < 0 || place >= std::ssize(ladderOpponents))
        return {from.rung, from.opponent};
    // After a win the new opponent begins on its lowest rung that is harder, and after a loss on its highest
    // that is clearly easier. The top rungs lie close together, so a player would otherwise lose on each.
    const int margin = direction > 0 ? 0 : 150;
    LadderStep step{direction > 0 ? allRungs.front() : allRungs.back(),
                    ladderOpponents[static_cast<std::size_t>(place)]};
    const Rung last = direction > 0 ? allRungs.back() : allRungs.front();
    while (step.rung != last &&
           direction * (indexOf(difficultyOf(step)) - indexOf(difficultyOf(from))) <= margin)
        step.rung = static_cast<Rung>(indexOf(step.rung) + direction);
    return step;
}

/// Returns the last ladder game, or null if the user has no place on the ladder yet.
const CareerGame* lastLadderGame(std::span<const CareerGame> career) {
    const CareerGame* last = nullptr;
    bool hasPlace = false;
    for (const CareerGame& game : career) {
        if (!game.ladderStep)
            continue;
        last = &game;
        // Losing to full strength at queen odds says nothing about a player's level.
        hasPlace = hasPlace || game.ladderStep != LadderStep() || game.score != GameScore::Loss;
    }
    return hasPlace ? last : nullptr;
}

} // namespace

LadderStep nextLadderStep(std::span<const CareerGame> career) {
    const CareerGame* last = lastLadderGame(career);
    if (last == nullptr)
        return placementNear(indexOf(estimatedRating(career).value_or(newcomersRating)), 1);
    const LadderStep& step = *last->ladderStep;
    const int direction = indexOf(last->score) - indexOf(GameScore::Draw);
    const int placed = step.placementGame.value_or(placementGames);
    if (placed == placementGames)
        return stepFrom(step, direction);
    const int jump = placementJumps[static_cast<std::size_t>(placed - 1)];
    return placementNear(indexOf(difficultyOf(step)) + direction * jump, placed + 1);
}

LadderStep ladderStepAgainst(Elo opponent, std::span<const CareerGame> career) {
    if (lastLadderGame(career) == nullptr && !estimatedRating(career))
        return {allRungs.front(), opponent};
    const int difficulty = indexOf(difficultyOf(nextLadderStep(career)));
    return {
        std::ranges::min(allRungs, {}, [=](Rung rung) { return distanceOf({rung, opponent}, difficulty); }),
        opponent};
}

} // namespace adoube
