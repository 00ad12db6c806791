#pragma once

#include "game/game.h"

#include <string>

namespace adoube {

/// Writes a game in PGN's export format, as UTF-8 that ends in an empty line.
std::string writeGame(const Game& game);

} // namespace adoube
