#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Opens a file through its index in `options.cache`, which is made or brought up to date if need be. None
/// for what has to be read whole instead: a book, a plain file in UTF-16, or a file without an evident game.
std::optional<Expected<GameFile, FileError>> readIndexed(QFile& file, const ReadOptions& options);

} // namespace adoube
