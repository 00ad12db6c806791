#pragma once

#include "pgn/splitter.h"

/// A text that is cut off mostly ends within a game, which would otherwise pass for a shorter one.
namespace adoube {

/// Whether the last game of such a text shows its end: a result, or the line end after a position.
bool isWholeGame(const GameSection& last);

/// Such a text without its last game, unless that is whole.
std::string wholeGamesOf(std::string text);

} // namespace adoube
