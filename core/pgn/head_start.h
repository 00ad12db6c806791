#pragma once

#include "game/game.h"

/// Many programs reject a pass. So a game with a head start of several moves is written from the position
/// after them, and the moves themselves travel in tags.
namespace adoube {

/// The last move of the head start, if that holds a pass; otherwise the root.
NodeId endOfHeadStart(const Game& game);

/// `tags` state the game's true start, and afterwards state the position at `end`.
void storeHeadStart(Tags& tags, const Game& game, NodeId end);

/// The game of the stored moves, with the tags as they were, if those moves lead to `stated`'s start.
std::optional<Game> restoreHeadStart(const Game& stated);

} // namespace adoube
