#pragma once

#include "storage/safe_write.h"

#include <type_traits>

/// These save and load an object of plain numbers as a copy of its bytes. Each returns an error message, or
/// an empty string on success.
namespace adoube::trainer {

template <typename Plain>
QString saveBytes(const QString& path, const Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    const auto error =
        writeWhole(path, QByteArray::fromRawData(reinterpret_cast<const char*>(&value), sizeof(Plain)));
    return error ? path + ": " + error->detail : QString();
}

/// Leaves `value` alone if there is no file of the right size.
template <typename Plain>
QString loadBytesIfSaved(const QString& path, Plain& value) {
    QFile file(path);
    if (file.size() != sizeof(Plain) ||
        (file.open(QIODevice::ReadOnly) &&
         file.read(reinterpret_cast<char*>(&value), sizeof(Plain)) == sizeof(Plain)))
        return {};
    return path + ": " + file.errorString();
}

} // namespace adoube::trainer
