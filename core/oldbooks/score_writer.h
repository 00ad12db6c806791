#pragma once

#include "game/game.h"
#include "notation/descriptive/writer.h"

namespace adoube {

/// A game as a book sets it: a heading, the main line in two columns, its comments in brackets, and the
/// result in words. Variations are left out. It ends in an empty line, and readScore() reads it back.
std::string writeScore(const Game& game, DescriptiveStyle style, int gameNumber = 1);

} // namespace adoube
