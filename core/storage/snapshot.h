#pragma once

#include "storage/game_file.h"

namespace adoube {

/// A file with its unsaved edits, for recovery after a crash. Games that an indexed file has on the disk are
/// only referred to.
QByteArray snapshotOf(const GameFile& file);

/// None if the snapshot is damaged, or of a later version. Without a cache, the games referred to are left
/// out. So they are if their file has changed since, and what is left then becomes a file without a name.
std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot,
                                        const std::optional<IndexCache>& cache = std::nullopt);

} // namespace adoube
