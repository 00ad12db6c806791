#pragma once

#include "learning/fair_odds.h"

namespace adoube {

/// The "career" is the user's record of games against the built-in engine, which gives an estimated rating
/// and a place on the odds ladder.

/// A game's result for one player. The numeric value is in half points.
enum class GameScore : std::uint8_t { Loss, Draw, Win };

/// Returns the score of `side`. The game must be finished.
GameScore scoreFor(Color side, Result result);

/// A step of the odds ladder, on which the full-strength engine gives ever smaller odds. Rung 0 is queen
/// odds, and the last has no odds.
enum class Rung : std::uint8_t {};

inline constexpr int rungCount = static_cast<int>(measuredOdds.size()) + 1;

/// The odds given at that rung. None at the last one.
std::optional<OddsKind> oddsAt(Rung rung);
/// A new game at the rung's odds, tagged as a ladder game. The engine is to play the giver's customary
/// colour, or Black if there are no odds.
Game ladderGame(Rung rung);
/// The rung in the game's tag. None if it is not a ladder game.
std::optional<Rung> rungOf(const Game& game);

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
    std::optional<Rung> rung;

    bool operator==(const CareerGame&) const = default;
};

/// The career entry for a finished game in which the user played `human`. None if the game was aided, has
/// fewer than two plies, has a condition, or began from a position whose worth in Elo is not known.
std::optional<CareerGame> careerGameOf(const Game& game, Color human, Elo opponent);

/// The rung to play next: one above that of the last ladder game after a win, one below after a loss, and the
/// same after a draw. `career` has the oldest game first.
Rung nextRung(std::span<const CareerGame> career);
/// The user's Elo rating, with a large K-factor for the first games. None before the first game.
std::optional<Elo> estimatedRating(std::span<const CareerGame> career);

} // namespace adoube
