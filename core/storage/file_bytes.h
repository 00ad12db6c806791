#pragma once

#include "storage/game_file.h"

namespace adoube {

/// What saving puts on the disk, or the first character that the file's encoding lacks.
Expected<std::string, char32_t> bytesOf(const GameFile& file);

/// A file's bytes with one more game, in the file's own line ends and, if it can be, its encoding.
std::string withGameAppended(std::string bytes, const Game& game);

} // namespace adoube
