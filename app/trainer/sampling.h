#pragma once

#include "game/game.h"

#include <random>

namespace adoube::trainer {

/// Quiet positions from a game and around it. Masters keep the men level and resign early, so over half are
/// made lopsided or bare: by random moves, by odds of a few men, or by sweeping most of the board.
std::vector<Position> positionsAround(const Game& game, std::mt19937& random);

} // namespace adoube::trainer
