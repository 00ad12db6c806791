#pragma once

#include "rules/position.h"

namespace adoube {

/// In pawns, what a move wins once both sides have made the legal captures on its square that pay.
int gainBy(const Position& position, Move move);

/// The men of `owner` that the other side could take with gain, if it were to move. While `owner` is in check
/// that cannot be asked, and there are none.
Bitboard piecesEnPrise(const Position& position, Color owner);

} // namespace adoube
