#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Opens a file through its index in `options.cache`, which must be set. The index is built or updated if
/// needed. Returns none if the file must be read whole instead: it has descriptive notation, is unpacked
/// UTF-16, or has no game in its first batch.
std::optional<Expected<GameFile, FileError>> readIndexed(QFile& file, const ReadOptions& options);

} // namespace adoube
