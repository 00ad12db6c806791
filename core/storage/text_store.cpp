#include "storage/text_store.h"

namespace adoube {

std::string TextStore::read(std::uint64_t position, std::size_t size) const {
    if (isHeld())
        return position < held_.size() ? held_.substr(position, size) : std::string();
    std::string bytes(size, '\0');
    const std::scoped_lock lock(reading_);
    const qint64 count =
        file_->seek(static_cast<qint64>(position)) ? file_->read(bytes.data(), std::ssize(bytes)) : 0;
    bytes.resize(static_cast<std::size_t>(std::max<qint64>(count, 0)));
    return bytes;
}

} // namespace adoube
