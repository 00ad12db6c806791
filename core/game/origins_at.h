#pragma once

#include "game/game.h"
#include "notation/descriptive/origins.h"

namespace adoube {

/// The files on which the pieces of game.position(id) began, for descriptive notation. This replays the line
/// from the start, so to write many moves keep one Origins and call play() on it.
Origins originsAt(const Game& game, NodeId id);

} // namespace adoube
