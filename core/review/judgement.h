#pragma once

#include "search/score.h"

#include <span>

/// Lichess's formulas for winning chances, accuracy and errors.
namespace adoube {

enum class Verdict : std::uint8_t { Sound, Inaccuracy, Mistake, Blunder };

/// From 0 to 100.
double winPercent(const Score& score, Color viewer);

/// Reads scores with a handicap counted as level. A move is also judged as if there were none, and the
/// harsher view holds, since a giver who has drawn level must not seem too far ahead to err.
class Judge {
public:
    Judge() = default;
    /// `level` is the score at the start of an odds game.
    explicit Judge(const Score& level);

    double winPercentFor(Color viewer, const Score& score) const;
    /// The points of winning chance that the mover gave up; never below zero.
    double loss(Color mover, const Score& before, const Score& after) const;
    Verdict verdict(Color mover, const Score& before, const Score& after) const;

    /// From 0 to 100, for a game with these scores before each move and after the last. None without a move.
    std::optional<double> accuracy(Color player, Color firstMover, std::span<const Score> scores) const;

private:
    Score levelled(const Score& score) const;

    int handicap_ = 0; ///< in centipawns for White
};

} // namespace adoube
