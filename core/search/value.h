#pragma once

#include "search/score.h"

namespace adoube {

/// Centipawns for the side to move, or a mate counted in plies from the root. Outside the search, use Score.
using Value = int;

inline constexpr int maxPly = 120;
inline constexpr int maxDepth = 100;

inline constexpr Value drawValue = 0;
inline constexpr Value mateValue = 32'000;
inline constexpr Value infiniteValue = mateValue + 1;

constexpr Value mateAt(int ply) {
    return mateValue - ply;
}

constexpr bool isWin(Value value) {
    return value >= mateAt(2 * maxPly);
}

constexpr bool isMate(Value value) {
    return isWin(value) || isWin(-value);
}

constexpr int pliesToMate(Value value) {
    return mateValue - (value > 0 ? value : -value);
}

constexpr Score scoreOf(Color mover, Value value) {
    if (!isMate(value))
        return Score::centipawns(mover, value);
    return Score::mate(value > 0 ? mover : opposite(mover), (pliesToMate(value) + 1) / 2);
}

} // namespace adoube
