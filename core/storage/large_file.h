#pragma once

#include <QFile>

#include <memory>

namespace adoube {

/// Open for reading, unless that fails. Letting go of a large file that has been replaced can take half a
/// second, so it is closed on a thread of its own, whoever holds it last.
std::shared_ptr<QFile> holdLargeFile(const QString& path);

} // namespace adoube
