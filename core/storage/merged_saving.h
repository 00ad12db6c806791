#pragma once

#include "storage/game_file.h"

/// Saving into a file that another tab or program may have added games to. These functions block.
namespace adoube {

struct SavedFile {
    GameFile file;
    /// How many games at the end of `file` were found on the disk, and were not among those to save.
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
