#pragma once

#include "pgn/splitter.h"

/// A truncated text usually ends within a game, which would be mistaken for a shorter one. These functions
/// detect that.
namespace adoube {

/// Whether the last game of a truncated text is complete: it ends in a result, or is a position followed by a
/// line end.
bool isWholeGame(const GameSection& last);

/// Returns a truncated text without its last game, unless that game is complete.
std::string wholeGamesOf(std::string text);

} // namespace adoube
