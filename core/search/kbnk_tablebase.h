#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// A distance-to-mate table for king, bishop and knight against king (KBNK), built in memory by retrograde
/// analysis. A shallow search wastes moves when the king must be let off the edge, and the fifty-move rule
/// leaves no room for that. The Searcher owns the table and builds it on first need.
class KbnkTablebase {
public:
    /// Returns whether the side to move has exactly a king, a bishop and a knight against a bare king.
    static bool covers(const Position& position);

    KbnkTablebase();

    /// Returns whether the table is complete.
    bool isSolved() const { return isSolved_; }
    /// Adds the mates that are one move longer than those found so far. A call takes a few milliseconds, and
    /// about 35 calls complete the table.
    void solveFurther();
    /// Returns those of the `moves` that mate soonest, or all of them if the table so far has no mate for
    /// any. covers() must be true of the position.
    MoveList quickest(const Position& position, const MoveList& moves) const;

private:
    /// For one placement of the strong side's three pieces, each member is a set of squares for the bare
    /// king.
    struct Placement {
        Bitboard attacked;
        /// The strong side wins if it is to move and the bare king is on one of these squares.
        Bitboard won;
        /// The bare king loses if it is to move from one of these squares.
        Bitboard lost;
        Bitboard newlyLost;
    };

    void findLosses(Square king, Square bishop, Square knight);
    void retract(Square king, Square bishop, Square knight);
    /// Returns the moves to mate with the bare king to move, or a large number if no mate is known.
    int movesToMate(const Position& position) const;

    std::vector<Placement> placements_;
    /// Each entry is the number of moves to mate plus one, or 0 if no mate is known.
    std::vector<BySquare<std::uint8_t>> lengths_;
    std::uint8_t length_ = 0;
    bool isSolved_ = false;
};

} // namespace adoube
