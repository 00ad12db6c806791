#pragma once

#include "rules/position.h"

namespace adoube {

MoveList legalMoves(const Position& position);
MoveList legalCapturesAndPromotions(const Position& position);
bool hasLegalMove(const Position& position);

/// A pass is not a legal move, though a game may record one while the mover is not in check.
bool isLegal(const Position& position, Move move);

/// The legal move that carries a man from one square to another. The king castles by going onto his rook,
/// or by leaping two or more squares to where he will stand.
std::optional<Move> findMove(const Position& position, Square from, Square to,
                             std::optional<Role> promotion = std::nullopt);

} // namespace adoube
