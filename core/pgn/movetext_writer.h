#pragma once

#include "game/game.h"
#include "pgn/line_filler.h"

namespace adoube {

/// Writes the moves after `from` up to `to`, two nodes of the main line, with their notes and variations.
void writeMoves(LineFiller& out, const Game& game, NodeId from, NodeId to);

} // namespace adoube
