#pragma once

#include "storage/game_source.h"

#include <deque>

namespace adoube {

class TextSource;

/// Whether more of the first moves of the source's present member are descriptive than algebraic.
bool beginsAsBook(TextSource& source);

/// Whether some text beside a game of PGN has more descriptive moves than a remark on an opening would.
bool mayHoldScores(std::string_view held);

/// The scores of a whole text in descriptive notation, and the tagged games of PGN among them. None if it
/// holds no score. The text begins at `start` in its file.
std::deque<GameSource> gamesOfBook(std::string_view utf8, TextPlace start = {});

} // namespace adoube
