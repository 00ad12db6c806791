#pragma once

#include "search/request.h"

#include <algorithm>
#include <span>

/// What a person notices about a position and about each move in it. A cue is the number of one fact, such
/// as "a knight goes to f5" or "the move leaves a rook to be taken from far away".
namespace adoube::policy {

inline constexpr std::size_t cueCount = 2277;

template <std::size_t Capacity>
class Features {
public:
    explicit Features(int first) : next_(first) {}

    /// One of `kinds` cases of the next matter. Values beyond the range count as its ends.
    void add(int kind, int kinds) {
        note(std::clamp(kind, 0, kinds - 1));
        skip(kinds);
    }
    /// For a matter with any number of true cases, after which comes skip().
    void note(int kind) {
        assert(count_ < Capacity && static_cast<std::size_t>(next_ + kind) < cueCount);
        cues_[count_++] = static_cast<std::uint16_t>(next_ + kind);
    }
    void skip(int kinds) { next_ += kinds; }

    int end() const { return next_; }
    std::span<const std::uint16_t> all() const { return std::span(cues_).first(count_); }

private:
    std::array<std::uint16_t, Capacity> cues_{};
    std::size_t count_ = 0;
    int next_;
};

/// What a player has before him.
struct Situation {
    Position position;
    Move lastMove;    ///< a pass if it is unknown
    Move ownLastMove; ///< likewise
    Elo rating{};

    static Situation at(const History& history, Elo rating);
    Situation after(Move move) const { return {position.after(move), move, lastMove, rating}; }
};

struct Impression {
    Features<48> shared{0};
    std::vector<Features<20>> moves;
};

Impression impressionOf(const Situation& situation, const MoveList& moves);

} // namespace adoube::policy
