#pragma once

#include "learning/ladder_step.h"

namespace adoube {

/// The "career" is the user's record of games against the built-in engine, which gives an estimated rating
/// and a place on the odds ladder.

/// A game's result for one player. The numeric value is in half points.
enum class GameScore : std::uint8_t { Loss, Draw, Win };

/// Returns the score of `side`. The game must be finished.
GameScore scoreFor(Color side, Result result);

/// Tags the game as played with a take-back or a hint, which keeps it out of the career.
void markAsAided(Game& game);
bool isAided(const Game& game);

/// A finished game against the built-in engine.
struct CareerGame {
    std::string date; ///< The date as PGN writes it, such as "2024.01.31".
    /// The user's result.
    GameScore score = GameScore::Draw;
    Elo opposition{}; ///< The opponent's effective rating, adjusted for any odds.
    /// None unless it was a ladder game.
    std::optional<LadderStep> ladderStep;

    bool operator==(const CareerGame&) const = default;
};

/// The career entry for a finished game in which the user played `human`. None if the game was aided, has
/// fewer than two plies, has a condition, or began from a position whose worth in Elo is not known.
std::optional<CareerGame> careerGameOf(const Game& game, Color human, Elo opponent);

/// The rating that best explains the user's results, with recent games counting most. None until it means
/// something, which takes about six games against opponents of the user's own strength, and more against
/// others. `career` has the oldest game first.
std::optional<Elo> estimatedRating(std::span<const CareerGame> career);

} // namespace adoube
