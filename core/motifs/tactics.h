#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// The men whom the man on that square forks: two or more, each a king, or a piece that is worth more than he
/// is or has no defender. None if he can himself be taken at no loss.
Bitboard forkedBy(const Position& position, Square forker);

/// For each pin that `pinner` holds: the squares of the pinning man, the pinned one, and the king or piece
/// behind.
std::vector<Bitboard> pinsBy(const Board& board, Color pinner);

} // namespace adoube
