#pragma once

#include <QString>

#include <cstddef>

namespace adoube {

/// Describes the folder that holds one index for each large file. Any index may be deleted at any time.
struct IndexCache {
    QString folder; ///< If this is empty, indexes are kept in memory only.
    /// The total size to which trim() reduces the folder.
    qint64 mostBytes = qint64{4} << 30;
    /// A file with fewer bytes of text than this is not indexed. It is quickly read whole, and then does not
    /// depend on the disk. The text of a packed file is estimated from its size.
    qint64 leastFileSize = 1 << 20;
    /// The approximate number of bytes of text that are indexed as one batch.
    std::size_t batchSize = 3 << 19;

    /// The cache in the user's cache folder, which the window and the command line share.
    static IndexCache usual();

    /// The path of that file's index, whether or not the index exists. The game file must exist. The result
    /// is empty if `folder` is.
    QString pathFor(const QString& gameFile) const;
    /// Keeps each index that still fits in `mostBytes`, the most recently used first, and deletes the others.
    void trim() const;
};

} // namespace adoube
