#pragma once

#include "game/game.h"

/// These functions store the head start of an odds game, in which the receiver makes several moves while the
/// giver passes. Many programs reject a pass, so such a game is written from the position after the head
/// start, and the moves before it are kept in the AdoubeStart and AdoubeFreeMoves tags.
namespace adoube {

/// The last move of the game's head start, or the root if it has no head start that contains a pass.
NodeId endOfHeadStart(const Game& game);

/// Stores the moves up to `end` in `tags`. On entry the tags must describe the game's true start, and
/// afterwards their FEN is the position at `end`.
void storeHeadStart(Tags& tags, const Game& game, NodeId end);

/// Reverses storeHeadStart(). `stated` is a game with the tags and start that were read from a file. Returns
/// a game from the true start that holds only the stored moves, with the tags as they were before storing.
/// Returns none if no moves are stored or they do not lead to `stated`'s start.
std::optional<Game> restoreHeadStart(const Game& stated);

} // namespace adoube
