#pragma once

#include "rules/piece.h"

#include <optional>

namespace adoube {

/// An evaluation that knows whose view it is.
class Score {
public:
    /// The winner is stored because a sign cannot say who has given mate in zero moves.
    struct Mate {
        Color winner = Color::White;
        int moves = 0;

        bool operator==(const Mate&) const = default;
    };

    constexpr Score() = default;

    static constexpr Score centipawns(Color viewer, int value) {
        Score score;
        score.forWhite_ = viewer == Color::White ? value : -value;
        return score;
    }
    static constexpr Score mate(Color winner, int moves) {
        Score score = centipawns(winner, mateWorth - moves);
        score.mate_ = Mate{winner, moves};
        return score;
    }

    constexpr std::optional<Mate> forcedMate() const { return mate_; }
    /// A mate is worth more than any material, and a quicker one more than a slower.
    constexpr int centipawnsFor(Color viewer) const {
        return viewer == Color::White ? forWhite_ : -forWhite_;
    }

    /// The worth already tells the winner and the length of a mate.
    constexpr bool operator==(const Score& other) const {
        return forWhite_ == other.forWhite_ && mate_.has_value() == other.mate_.has_value();
    }

private:
    static constexpr int mateWorth = 100'000;

    int forWhite_ = 0;
    std::optional<Mate> mate_;
};

} // namespace adoube
