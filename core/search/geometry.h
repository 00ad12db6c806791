#pragma once

#include "rules/square.h"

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

} // namespace adoube
