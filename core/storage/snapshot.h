#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Serialises a file with its unsaved edits, for recovery after a crash. Games that an indexed file has on
/// disk are stored only as references.
QByteArray snapshotOf(const GameFile& file);

/// Restores a snapshotOf(). None if it is damaged or of a later version. Without a cache, the games stored as
/// references are left out. If any of them can no longer be found in their file, only the new and edited
/// games are restored, as a file without a path.
std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot,
                                        const std::optional<IndexCache>& cache = std::nullopt);

} // namespace adoube
