#pragma once

#include "pgn/movetext.h"

namespace adoube {

/// Adds the moves in `tokens` to a copy of `game` when their language is not known. It tries each Spelling,
/// and returns the first reading in which every move is legal, or else the one with the most moves. A
/// language other than English needs evidence, normally a piece letter that English lacks.
Movetext readMovetext(const Game& game, std::span<const Token> tokens);

} // namespace adoube
