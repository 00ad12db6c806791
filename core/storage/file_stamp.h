#pragma once

#include "library/digest.h"

#include <QByteArray>
#include <QIODevice>

namespace adoube {

/// A hash of a file's contents, used to tell whether the file has changed. Sizes and times are not used,
/// because they can miss a change or report a false one.
struct FileStamp {
    QByteArray digest; ///< This is empty if there was no file.

    /// Reads the device from its current position to the end, and tells whether those bytes have this stamp.
    bool matches(QIODevice& device) const;
    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(Digest digest);
/// Reads the device from its current position to the end, and returns the stamp of those bytes.
FileStamp stampOf(QIODevice& device);

} // namespace adoube
