#pragma once

#include "storage/game_file.h"

/// These functions save to a file to which another tab or program may have appended games. They block.
namespace adoube {

/// The result of saveKeepingAddedGames().
struct SavedFile {
    GameFile file;
    /// How many games at the end of `file` had been appended on disk by someone else, and were kept.
    std::size_t addedGames = 0;
};

/// Saves like saveGameFile(), but keeps the games that were added at the end of the file since it was last
/// read or saved. `known` are the games that it had then. If nothing else has changed, that is no conflict.
Expected<SavedFile, FileError> saveKeepingAddedGames(GameFile file, const GameSequence& known,
                                                     const QString& path, const SaveOptions& options);

/// Puts `edited` in the place of the file's last copy of `original`, or at its end if there is none.
std::optional<FileError> replaceGame(const QString& path, const Game& original, const Game& edited,
                                     const std::optional<IndexCache>& cache);

} // namespace adoube
