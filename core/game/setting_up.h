#pragma once

#include "game/game.h"

#include <random>

/// The club law on men wrongly placed, and on odds that the giver forgot to remove.
namespace adoube {

/// An empty game with the same tags and the start that was meant. None if this one's is right, or is no
/// attempt at the usual start.
std::optional<Game> rightlySet(const Game& game);

/// A fault that is found before each side has made four moves annuls the game.
bool isInTimeToSetAgain(const Game& game);

/// An empty game with a slip in its start: the odds left on the board, or two pieces changed over by lot.
/// None for a start where no such slip can be made.
std::optional<Game> wronglySet(const Game& game, std::mt19937& random);

/// In a full array, the queens that have changed places with their kings.
Bitboard queensOffTheirColour(const Board& board);

} // namespace adoube
