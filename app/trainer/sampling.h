#pragma once

#include "game/game.h"

#include <random>

namespace adoube::trainer {

/// Returns a random sample of quiet training positions derived from a game's main line. Masters keep material
/// level and resign early, so over half of the positions are altered: by random moves, by removing a few
/// pieces, or by removing many.
std::vector<Position> positionsAround(const Game& game, std::mt19937& random);

} // namespace adoube::trainer
