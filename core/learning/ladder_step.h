#pragma once

#include "learning/fair_odds.h"

namespace adoube {

/// The odds of one game on the odds ladder. Rung 0 is queen odds, each higher rung has smaller odds, and the
/// last has none.
enum class Rung : std::uint8_t {};

inline constexpr int rungCount = static_cast<int>(commonOdds.size()) + 1;
inline constexpr auto allRungs = firstValuesOf<Rung, rungCount>();

/// The strengths at which the built-in engine plays on the ladder, the weakest first. Each has all the rungs.
inline constexpr std::array ladderOpponents{Elo{600},  Elo{1000}, Elo{1400},
                                            Elo{1800}, Elo{2400}, fullStrengthElo};

/// The number of placement games, which find a newcomer's level by moving several rungs at a time.
inline constexpr int placementGames = 4;

/// One game of the ladder: who gives the odds, and how large they are.
struct LadderStep {
    Rung rung{};
    /// One of `ladderOpponents`. Games that record no opponent were played against full strength.
    Elo opponent = fullStrengthElo;
    /// Which placement game this is, from 1 to `placementGames`. None for any other game.
    std::optional<int> placementGame;

    bool operator==(const LadderStep&) const = default;
};

/// The odds given at that rung. None at the last one.
std::optional<OddsKind> oddsAt(Rung rung);
/// The rating of a player who would score 50% at that step.
Elo difficultyOf(const LadderStep& step);
/// Makes a step from stored numbers, where `rungNumber` counts from 1 and 0 means a missing value. None if
/// there is no such rung.
std::optional<LadderStep> storedLadderStep(int rungNumber, int opponent, int placementGame);

/// The user's colour at that step: the receiver's customary colour, or White if there are no odds.
Color usersColorAt(const LadderStep& step);
/// A new game at the step's odds, tagged as a ladder game.
Game ladderGame(const LadderStep& step);
/// The step in the game's tags. None if it is not a ladder game.
std::optional<LadderStep> ladderStepOf(const Game& game);

} // namespace adoube
