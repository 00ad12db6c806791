#pragma once

#include "rules/position.h"

#include <optional>

namespace adoube {

/// The latest quiet moves to refute a position at one ply.
using Killers = std::array<Move, 2>;

inline bool isQuiet(const Position& position, Move move) {
    return !position.capturedBy(move) && move.promotion() != Role::Queen;
}

/// How well each quiet move has done elsewhere in the tree.
class MoveMerits {
public:
    static constexpr int limit = 8192;

    int of(Color mover, Move move) const { return merits_[mover][move.from()][move.to()]; }
    void reward(Color mover, Move refutation, const MoveList& triedInVain, int depth);

private:
    void adjust(Color mover, Move move, int change);

    ByColor<BySquare<BySquare<int>>> merits_;
};

/// Hands out moves, the most promising first. It sorts as it goes, since most nodes need only a move or two.
class MovePicker {
public:
    MovePicker(const Position& position, const MoveList& moves, const MoveMerits& merits, Move hashMove = {},
               Killers killers = {});

    std::optional<Move> next();
    /// Whether the move last handed out is a capture that loses material. All that follow it do too.
    bool reachedLosingCaptures() const;

private:
    const Position& position_;
    MoveList moves_;
    std::array<int, MoveList::capacity> priorities_;
    std::size_t taken_ = 0;
};

} // namespace adoube
