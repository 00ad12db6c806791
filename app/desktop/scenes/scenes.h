#pragma once

#include "board/board_input.h"
#include "board/board_scene.h"
#include "game/game.h"
#include "scenes/chess_pieces.h"

/// Turns games into what the board widget understands, since it never sees a position.
namespace adoube {

BoardScene sceneOf(const Game& game, NodeId id);
MoveOptions optionsFor(const Position& position, const MoveList& moves);
/// Wherever the waiting side's men could go after some reply.
MoveOptions premoveOptions(const Position& position);

} // namespace adoube
