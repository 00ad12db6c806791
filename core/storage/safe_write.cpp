#include "storage/safe_write.h"

namespace adoube {

SafeWriter::SafeWriter(const QString& path) : file_(path) {
    if (!file_.open(QIODevice::WriteOnly))
        fail();
}

bool SafeWriter::write(std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    if (!error_ && file_.write(std::to_address(bytes.begin()), size) != size)
        fail();
    return !error_;
}

std::optional<FileError> SafeWriter::commit() {
    // QSaveFile::commit() overlooks a failure of its own last flush, and would put the short file in place.
    if (!error_ && (!file_.flush() || !file_.commit()))
        fail();
    return error_;
}

void SafeWriter::fail() {
    error_ = FileError{FileFault::CannotWrite, file_.fileName(),
                       file_.error() == QFileDevice::NoError ? QString() : file_.errorString()};
    file_.cancelWriting();
}

std::optional<FileError> writeWhole(const QString& path, const QByteArray& bytes) {
    SafeWriter writer(path);
    writer.write({bytes.data(), static_cast<std::size_t>(bytes.size())});
    return writer.commit();
}

} // namespace adoube
