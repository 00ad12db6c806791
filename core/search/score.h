#pragma once

#include "rules/piece.h"

#include <optional>

namespace adoube {

/// An engine's score: either centipawns or a forced mate. It is created and read for a named colour, so
/// callers need no sign convention.
class Score {
public:
    /// A forced mate in `moves` of the winner's moves, where 0 means that the position is checkmate. The
    /// winner is stored because zero has no sign.
    struct Mate {
        Color winner = Color::White;
        int moves = 0;

        bool operator==(const Mate&) const = default;
    };

    constexpr Score() = default;

    /// Makes a score in which a positive `value` favours `viewer`.
    static constexpr Score centipawns(Color viewer, int value) {
        Score score;
        score.forWhite_ = viewer == Color::White ? value : -value;
        return score;
    }
    static constexpr Score mate(Color winner, int moves) {
        Score score = centipawns(winner, mateCentipawns - moves);
        score.mate_ = Mate{winner, moves};
        return score;
    }

    /// Returns the mate, or none for a centipawn score.
    constexpr std::optional<Mate> forcedMate() const { return mate_; }
    /// Returns the score in centipawns, positive if it favours `viewer`. A mate counts as 100,000 minus its
    /// moves, so it outranks any material, and a quicker mate outranks a slower one.
    constexpr int centipawnsFor(Color viewer) const {
        return viewer == Color::White ? forWhite_ : -forWhite_;
    }

    /// The centipawn value already encodes the winner and the length of a mate, so they are not compared
    /// separately.
    constexpr bool operator==(const Score& other) const {
        return forWhite_ == other.forWhite_ && mate_.has_value() == other.mate_.has_value();
    }

private:
    static constexpr int mateCentipawns = 100'000;

    int forWhite_ = 0;
    std::optional<Mate> mate_;
};

} // namespace adoube
