#pragma once

#include "pgn/movetext.h"

namespace adoube {

/// Reads the moves in the first spelling that is legal throughout, or else in the one that reads furthest.
Movetext readMovetext(const Game& game, std::span<const Token> tokens);

} // namespace adoube
