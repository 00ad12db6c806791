#pragma once

#include <QString>

#include <cstddef>

namespace adoube {

/// The folder of indexes, one for each large file. Any of them may be deleted at any time.
struct IndexCache {
    QString folder; ///< empty to keep indexes in memory only
    qint64 mostBytes = qint64{4} << 30;
    /// A smaller file is quickly read whole, and then does not depend on the disk.
    qint64 leastFileSize = 1 << 20;
    std::size_t batchSize = 3 << 19;

    /// The user's own, which all our programs share.
    static IndexCache usual();

    QString pathFor(const QString& gameFile) const;
    /// Deletes the indexes that were used longest ago, until the rest fit.
    void trim() const;
};

} // namespace adoube
