#pragma once

#include "rules/position.h"

namespace adoube {

/// The material that a move wins, in pawns, after both sides have made the profitable legal captures on its
/// square (static exchange evaluation). It is negative for a loss.
int gainBy(const Position& position, Move move);

/// The pieces of `owner`, pawns included, that the other side could capture with gain if it were to move. The
/// result is empty while `owner` is in check.
Bitboard piecesEnPrise(const Position& position, Color owner);

} // namespace adoube
