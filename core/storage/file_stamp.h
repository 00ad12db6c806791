#pragma once

#include "library/digest.h"

#include <QByteArray>
#include <QIODevice>

namespace adoube {

/// Tells whether a file still holds what it held. Sizes and times can miss a change, or invent one.
struct FileStamp {
    QByteArray digest; ///< empty if there was no file

    /// Of all that is left to read.
    bool matches(QIODevice& device) const;
    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(Digest digest);
/// Of all that is left to read.
FileStamp stampOf(QIODevice& device);

} // namespace adoube
