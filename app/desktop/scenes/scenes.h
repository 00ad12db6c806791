#pragma once

#include "board/board_input.h"
#include "board/board_scene.h"
#include "game/game.h"
#include "scenes/chess_pieces.h"

/// These functions turn a chess game into what the board widget understands, since the widget never sees a
/// position.
namespace adoube {

/// Returns the pieces on the squares of their game, without any marks.
BoardScene sceneOf(const Board& board);

/// Returns the board at that node: the pieces, the last move, any check, the shapes in the node's comment and
/// any piece or square with which the odds require mate to be given. For a game that is only a diagram, it
/// returns the diagram's pieces and the shapes. The AdoubeLabels tag has the pieces named at the start.
BoardScene sceneOf(const Game& game, NodeId id);
/// Returns the board before the first move, with the squares marked that the odds have emptied.
BoardScene startSceneOf(const Game& game);
/// Returns the badge for the glyph of the move at that node, on the square where the move ends. None unless
/// the move has one of the six glyphs from "!!" to "??".
std::optional<Badge> badgeOf(const Game& game, NodeId id);
/// Returns the options that let the user enter exactly `moves`, which must be moves of `position`.
MoveOptions optionsFor(const Position& position, const MoveList& moves);
/// Returns the premoves of the side that is not to move: every square that each piece could reach on an empty
/// board, with pawn captures and castling.
MoveOptions premoveOptions(const Position& position);

} // namespace adoube
