#include "storage/text_store.h"

#include "storage/file_sharing.h"

#include <thread>

namespace adoube {

std::shared_ptr<QFile> openLargeFile(const QString& path) {
    constexpr qint64 leastSlowSize = qint64{64} << 20;
    auto file = std::make_unique<QFile>(path);
    if (path.isEmpty() || !openShared(*file) || file->size() < leastSlowSize)
        return file;
    return {file.release(), [](QFile* held) { std::thread([held] { delete held; }).detach(); }};
}

std::string TextStore::read(std::uint64_t position, std::size_t size, std::string bytes) const {
    if (isHeld())
        return position < held_.size() ? held_.substr(position, size) : std::string();
    bytes.resize(size);
    const std::scoped_lock lock(reading_);
    const qint64 count =
        file_->seek(static_cast<qint64>(position)) ? file_->read(bytes.data(), std::ssize(bytes)) : 0;
    bytes.resize(static_cast<std::size_t>(std::max<qint64>(count, 0)));
    return bytes;
}

} // namespace adoube
