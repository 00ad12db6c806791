#pragma once

#include <QByteArray>
#include <QIODevice>

#include <string_view>

namespace adoube {

/// Tells whether a file still holds what it held. Sizes and times can miss a change, or invent one.
struct FileStamp {
    QByteArray digest; ///< empty if there was no file

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(std::string_view bytes);
/// Of all that is left to read.
FileStamp stampOf(QIODevice& device);

} // namespace adoube
