#pragma once

#include "storage/file_error.h"

#include <QByteArray>
#include <QSaveFile>

#include <optional>
#include <string_view>

namespace adoube {

/// Replaces a file in one step. Until commit() succeeds, the old file stays whole.
class SafeWriter {
public:
    explicit SafeWriter(const QString& path);

    /// False once anything has failed; commit() then tells what.
    bool write(std::string_view bytes);
    std::optional<FileError> commit();

private:
    void fail();

    QSaveFile file_;
    std::optional<FileError> error_;
};

std::optional<FileError> writeWhole(const QString& path, const QByteArray& bytes);

} // namespace adoube
