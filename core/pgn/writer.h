#pragma once

#include "game/game.h"

#include <string>

namespace adoube {

/// PGN's export format in UTF-8, ending in an empty line.
std::string writeGame(const Game& game);

} // namespace adoube
