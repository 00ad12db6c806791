#pragma once

#include "rules/board.h"

namespace adoube {

inline constexpr int chess960StartCount = 960;

/// The Chess960 starting position with that Scharnagl number, from 0 to 959. Number 518 is the standard
/// start.
Board chess960Start(int number);

bool isChess960Start(const Board& board);

} // namespace adoube
