#pragma once

#include "storage/file_error.h"

#include <QByteArray>
#include <QFile>
#include <QSaveFile>

#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// Whether the path leads to a FIFO, a device or a socket, which holds nothing to keep or to read back.
bool isSpecialFile(const QString& path);

/// Replaces a file in one step, with its permissions, and its owner and group as far as the user may give
/// them. Until commit() succeeds, the old file stays whole. A special file is written in place, as the bytes
/// come.
class SafeWriter {
public:
    explicit SafeWriter(const QString& path);

    /// False once anything has failed; commit() then tells what.
    bool write(std::string_view bytes);
    std::optional<FileError> commit();

private:
    QFileDevice& device();
    void put(std::string_view bytes);
    void fail(const QString& cause);

    QSaveFile draft_;
    std::optional<QFile> special_;
    std::string buffer_; ///< Qt's own would lose the cause of a failure
    std::optional<FileError> error_;
};

std::optional<FileError> writeWhole(const QString& path, const QByteArray& bytes);

} // namespace adoube
