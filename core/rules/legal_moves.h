#pragma once

#include "rules/position.h"

/// These functions list and check the legal moves of a position. They ignore HouseRules, the extra
/// restrictions of some odds games, and the rule of shatranj that a bare king ends the game.
namespace adoube {

MoveList legalMoves(const Position& position);
MoveList legalCapturesAndPromotions(const Position& position);
bool hasLegalMove(const Position& position);

/// Whether the move is legal. A pass never is, though a game may record one while the mover is not in check.
bool isLegal(const Position& position, Move move);

/// The legal move from one square to another, or none. A promotion is found only if `promotion` names its
/// piece, except in shatranj, which has no choice. For castling, `to` is the rook's square, or the king's
/// destination if that is two or more squares away.
std::optional<Move> findMove(const Position& position, Square from, Square to,
                             std::optional<Role> promotion = std::nullopt);

} // namespace adoube
