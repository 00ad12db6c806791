#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// Returns whether the position is of shatranj, and each side has only a king and a firzan.
bool isFirzanEnding(const Position& position);

/// Solves such an ending exactly, for the side that has just moved. If that side can force a win in at most
/// `mostMoves` more moves, it returns the line of best play to the end. The wins take up to twenty moves, and
/// are too deep for a quick search.
std::optional<std::vector<Move>> solveFirzanEnding(const Position& position, int mostMoves);

} // namespace adoube
