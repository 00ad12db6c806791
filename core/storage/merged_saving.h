#pragma once

#include "storage/game_file.h"

#include <functional>
#include <set>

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
/// The added games are kept even with Overwrite::Always.
Expected<SavedFile, FileError> saveKeepingAddedGames(GameFile file, const GameSequence& known,
                                                     const QString& path, const SaveOptions& options);

/// For each game, a digest of its names, start and main line, by which it is still known after it has been
/// annotated or moved.
std::vector<Digest> identitiesOf(const GameSequence& games);

/// Applies `change` to each playable game of the file that has one of these identities, and saves the file.
/// Every other game keeps its bytes. If the encoding lacks a character of a changed game, the whole file is
/// converted to UTF-8.
std::optional<FileError> changeGames(const QString& path, const std::set<Digest>& identities,
                                     const std::function<void(Digest, Game&)>& change,
                                     const std::optional<IndexCache>& cache);

/// Puts `edited` in the place of the file's last copy of `original`, or at its end if there is none. A copy
/// must have the same tags, moves and notes. If the encoding lacks a character of the replacement, the whole
/// file is converted to UTF-8.
std::optional<FileError> replaceGame(const QString& path, const Game& original, const Game& edited,
                                     const std::optional<IndexCache>& cache);

} // namespace adoube
