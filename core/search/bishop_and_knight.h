#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// The mate with bishop and knight, solved backward from every mate. A short search dithers when the king
/// must be let off the edge, and fifty moves leave no room for that.
class BishopAndKnight {
public:
    /// Whether the side to move has just those men, against a bare king.
    static bool covers(const Position& position);

    BishopAndKnight();

    bool isSolved() const { return isSolved_; }
    /// Finds the mates that are one move longer. It takes a few milliseconds, some 35 times.
    void solveFurther();
    /// Those of the moves that mate soonest; all of them if none mates.
    MoveList quickest(const Position& position, const MoveList& moves) const;

private:
    /// For one placement of the three men, sets of the bare king's squares.
    struct Placement {
        Bitboard attacked;
        Bitboard won;  ///< with the three to move
        Bitboard lost; ///< with the bare king to move
        Bitboard newlyLost;
    };

    void findLosses(Square king, Square bishop, Square knight);
    void retract(Square king, Square bishop, Square knight);
    /// With the bare king to move.
    int movesToMate(const Position& position) const;

    std::vector<Placement> placements_;
    std::vector<BySquare<std::uint8_t>> lengths_; ///< counted from 1 for mate itself; 0 for a draw
    std::uint8_t length_ = 0;
    bool isSolved_ = false;
};

} // namespace adoube
