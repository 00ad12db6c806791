#pragma once

#include "storage/game_file.h"

namespace adoube {

/// Serialises a file with its unsaved edits, for recovery after a crash. Games that an indexed file has on
/// disk are stored only as references.
QByteArray snapshotOf(const GameFile& file);

/// Restores a snapshotOf(). None if it is damaged or of a later version.
///
/// With a cache, games stored as references are read from their file. If any can no longer be found there,
/// only the new and edited games are restored, as a file without a path. Without a cache, the references are
/// left out but the path is kept, so the result may be described to the user and must not be saved.
std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot,
                                        const std::optional<IndexCache>& cache = std::nullopt);

} // namespace adoube
