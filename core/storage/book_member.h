#pragma once

#include "storage/game_source.h"

#include <deque>

namespace adoube {

/// These functions find games in descriptive notation in a file or in one member of an archive. A "book" is
/// such a text, not an opening book, and a "score" is the moves of one game in it.

class TextSource;

/// Whether the first moves in the source's current member are mostly descriptive. It consumes no input.
bool beginsAsBook(TextSource& source);

/// Whether text between PGN games has enough descriptive moves to be a game, and not just a remark.
bool mayHoldScores(std::string_view held);

/// Splits a whole book into its descriptive games and any tagged PGN games among them, in order. The result
/// is empty if there is no descriptive game. `start` is the text's line and column in its file.
std::deque<GameSource> gamesOfBook(std::string_view utf8, TextPlace start = {});

} // namespace adoube
