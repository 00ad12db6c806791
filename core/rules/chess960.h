#pragma once

#include "rules/board.h"

namespace adoube {

inline constexpr int chess960StartCount = 960;

/// The start with that Scharnagl number, 0 to 959. Number 518 is the usual one.
Board chess960Start(int number);

bool isChess960Start(const Board& board);

} // namespace adoube
