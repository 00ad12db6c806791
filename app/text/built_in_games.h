#pragma once

#include "storage/game_file.h"

namespace adoube {

/// One of the files of games that are compiled in, such as ":/lessons.pgn", with its notes and titles
/// translated. They are small, so reading one does not hold the window up.
GameFile builtInGames(const QString& path);

} // namespace adoube
