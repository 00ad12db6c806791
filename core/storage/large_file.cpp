#include "storage/large_file.h"

#include <thread>

namespace adoube {

std::shared_ptr<QFile> holdLargeFile(const QString& path) {
    constexpr qint64 leastSlowSize = qint64{64} << 20;
    auto file = std::make_unique<QFile>(path);
    if (path.isEmpty() || !file->open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        file->size() < leastSlowSize)
        return file;
    return {file.release(), [](QFile* held) { std::thread([held] { delete held; }).detach(); }};
}

} // namespace adoube
