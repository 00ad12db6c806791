#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Returns false when it can take no more.
using ByteSink = std::function<bool(std::string_view)>;

/// Hands over what saving puts on the disk, a piece at a time. An error has no path.
std::optional<FileError> writeBytesOf(const GameFile& file, const ByteSink& sink);

/// A file's bytes with one more game, in the file's own line ends and, if it can be, its encoding.
std::string withGameAppended(std::string bytes, const Game& game);

} // namespace adoube
