#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Opens a file through its index in `options.cache`, which must be set. The index is built or updated if
/// needed. Returns none if the file must be read whole instead: it has descriptive notation (which may be
/// overlooked in a PGN file larger than limits::bookBytes), is UTF-16 and not in an archive, or has no game
/// in its first batch of text (about IndexCache::batchSize bytes).
std::optional<Expected<GameFile, FileError>> readIndexed(QFile& file, const ReadOptions& options);

} // namespace adoube
