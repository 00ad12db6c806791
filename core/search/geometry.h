#pragma once

#include "rules/bitboard.h"

#include <algorithm>
#include <cstdlib>

namespace adoube {

/// Returns the distance of a file or rank from the nearer edge, from 0 to 3.
template <typename FileOrRank>
constexpr int centrality(FileOrRank line) {
    return std::min(indexOf(line), 7 - indexOf(line));
}

/// Returns how central a square is, from 0 in a corner to 6 in the centre.
constexpr int centrality(Square square) {
    return centrality(fileOf(square)) + centrality(rankOf(square));
}

inline int filesApart(Square a, Square b) {
    return std::abs(indexOf(fileOf(a)) - indexOf(fileOf(b)));
}

inline int ranksApart(Square a, Square b) {
    return std::abs(indexOf(rankOf(a)) - indexOf(rankOf(b)));
}

/// Returns the Chebyshev distance: the number of king moves between two squares on an empty board.
inline int kingSteps(Square a, Square b) {
    return std::max(filesApart(a, b), ranksApart(a, b));
}

/// Returns the squares that are one king move away from any of the given squares.
constexpr Bitboard neighboursOf(Bitboard squares) {
    const Bitboard beside =
        (squares & ~Bitboard(File::A)).shifted(-1) | (squares & ~Bitboard(File::H)).shifted(1);
    return beside | (beside | squares).shifted(8) | (beside | squares).shifted(-8);
}

} // namespace adoube
