#pragma once

#include "game/game.h"
#include "notation/descriptive/origins.h"

namespace adoube {

/// Of the men in game.position(id). It replays the line, so carry an Origins along to write many moves.
Origins originsAt(const Game& game, NodeId id);

} // namespace adoube
