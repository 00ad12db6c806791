#pragma once

#include "rules/bitboard.h"

#include <algorithm>
#include <cstdlib>

namespace adoube {

/// 0 on the edge, 3 in the middle.
template <typename FileOrRank>
constexpr int centrality(FileOrRank line) {
    return std::min(indexOf(line), 7 - indexOf(line));
}

/// 0 in a corner, 6 in the centre.
constexpr int centrality(Square square) {
    return centrality(fileOf(square)) + centrality(rankOf(square));
}

inline int filesApart(Square a, Square b) {
    return std::abs(indexOf(fileOf(a)) - indexOf(fileOf(b)));
}

inline int ranksApart(Square a, Square b) {
    return std::abs(indexOf(rankOf(a)) - indexOf(rankOf(b)));
}

inline int kingSteps(Square a, Square b) {
    return std::max(filesApart(a, b), ranksApart(a, b));
}

/// The squares a king's step from any of these.
constexpr Bitboard neighboursOf(Bitboard squares) {
    const Bitboard beside =
        (squares & ~Bitboard(File::A)).shifted(-1) | (squares & ~Bitboard(File::H)).shifted(1);
    return beside | (beside | squares).shifted(8) | (beside | squares).shifted(-8);
}

} // namespace adoube
