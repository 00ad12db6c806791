#pragma once

#include "chaturanga/game.h"

#include <stop_token>

namespace adoube::chaturanga {

/// Chooses the next turn of a game that is not over, for the throw that the game's die gives. It blocks until
/// it has chosen, or `stop` is requested. Unless the machine is so slow that Strong reaches its time limit of
/// a second and a half, the same seed gives the same choice.
Turn chooseTurn(const Game& game, Strength strength, std::uint32_t seed, const std::stop_token& stop = {});

} // namespace adoube::chaturanga
