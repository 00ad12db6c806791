#pragma once

#include "chaturanga/record.h"
#include "storage/file_error.h"

#include <QLatin1String>

namespace adoube {

inline constexpr QLatin1String fourHandedSuffix(".chaturanga");

/// Reads the text of a record of four-handed chaturanga, in any encoding that a file of games may have. It
/// blocks. A text past the limit on a record is cut just beyond it, so that parseRecord() refuses it.
Expected<std::string, FileError> readFourHandedText(const QString& path);

/// Replaces the file atomically with the game's record, in UTF-8. It blocks.
std::optional<FileError> saveFourHandedGame(const QString& path, const chaturanga::Game& game);

} // namespace adoube
