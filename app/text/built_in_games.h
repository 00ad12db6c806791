#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Reads one of the files of games that are compiled in, such as ":/lessons.pgn", and translates its notes
/// and titles. The file must exist. These files are small, so the main thread may read them.
GameFile builtInGames(const QString& path);

} // namespace adoube
