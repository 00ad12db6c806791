#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// The enemy pieces forked by the piece on `forker`, which must be occupied. A target is the king, or a piece
/// other than a pawn that is undefended or worth more than the attacker. The result is empty if there are
/// fewer than two targets, or the attacker can be captured at no loss.
Bitboard forkedBy(const Position& position, Square forker);

/// One bitboard for each pin by that side, with three squares: the pinning piece, the pinned one, and the
/// king or more valuable piece behind it. Unless that is the king, it must be undefended or worth more than
/// the pinning piece, and the pinned piece must neither attack the pinning one nor be a pawn pinned along its
/// file.
std::vector<Bitboard> pinsBy(const Board& board, Color pinner);

} // namespace adoube
