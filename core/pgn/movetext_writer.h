#pragma once

#include "game/game.h"
#include "pgn/line_wrapper.h"

namespace adoube {

/// Writes PGN movetext for the moves after `from` up to and including `to`, with their comments, glyphs and
/// variations. Both nodes must be on the main line.
void writeMoves(LineWrapper& out, const Game& game, NodeId from, NodeId to);

} // namespace adoube
