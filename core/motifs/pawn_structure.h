#pragma once

#include "rules/board.h"

namespace adoube {

/// The pawns of that side with no enemy pawn ahead on their own or a neighbouring file, and no friendly one
/// ahead on their own.
Bitboard passedPawns(const Board& board, Color color);

/// The pawns of that side with no friendly pawn on a neighbouring file.
Bitboard isolatedPawns(const Board& board, Color color);

/// The pawns of that side that share their file with another.
Bitboard doubledPawns(const Board& board, Color color);

} // namespace adoube
