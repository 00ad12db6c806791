#pragma once

#include "pgn/movetext.h"

namespace adoube {

/// Adds the moves in `tokens` to a copy of `game` when their language is not known. It tries each Spelling,
/// and returns the first in which every move is legal, or else the one that reads the most moves.
Movetext readMovetext(const Game& game, std::span<const Token> tokens);

} // namespace adoube
