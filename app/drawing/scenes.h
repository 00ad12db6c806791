#pragma once

#include "drawing/board_scene.h"
#include "drawing/chess_pieces.h"
#include "game/game.h"

/// These functions turn a chess game into what a board shows, since painting never sees a position.
namespace adoube {

/// Returns the pieces on the squares of their game, without any marks.
BoardScene sceneOf(const Board& board);

/// Returns the board at that node: the pieces, the last move, any check, the shapes in the node's comment and
/// any piece or square with which the odds require mate to be given. For a game that is only a diagram, it
/// returns the diagram's pieces and the shapes. The AdoubeLabels tag has the pieces named at the start.
BoardScene sceneOf(const Game& game, NodeId id);
/// Returns the board before the first move, with the squares marked that the odds have emptied, and the
/// pieces that they have removed.
BoardScene startSceneOf(const Game& game);
/// Returns the badge for the glyph of the move at that node, on the square where the move ends. None unless
/// the move has one of the six glyphs from "!!" to "??".
std::optional<Badge> badgeOf(const Game& game, NodeId id);

} // namespace adoube
