#pragma once

#include "pgn/reader.h"
#include "pgn/splitter.h"
#include "storage/text_encoding.h"

namespace adoube {

/// A game as its file holds it. UTF-16 is held as UTF-8, from which its bytes can be made again.
struct GameSource {
    GameSection section;
    TextEncoding encoding;     ///< of these bytes
    TextEncoding fileEncoding; ///< of the file as a whole, which may mix UTF-8 with a code page
};

ParsedGame parseSource(const GameSource& source, const Game& blank = Game());

} // namespace adoube
