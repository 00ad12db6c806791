#include "storage/game_file.h"

#include "storage/game_stream.h"

#include <QBuffer>

namespace adoube {
namespace {

/// A GameFile is all in memory, at about four times the size of its text.
constexpr std::size_t largestOpenFile = std::size_t{1} << 30;

FileError withPath(FileError error, const QString& path) {
    error.path = path;
    return error;
}

Expected<GameFile, FileError> readGames(QIODevice& device, const ReadOptions& options) {
    GameStream stream(device, options.encoding);
    std::vector<GameSource> sources;
    std::size_t size = 0;
    while (auto source = stream.next()) {
        size += source->section.endOffset() - source->section.offset;
        if (options.stop.stop_requested() || size > largestOpenFile)
            return FileError{size > largestOpenFile ? FileFault::FileTooLarge : FileFault::Cancelled};
        sources.push_back(std::move(*source));
    }
    if (const auto error = stream.error())
        return *error;

    GameFile file{.encoding = stream.encoding(),
                  .hasByteOrderMark = stream.hasByteOrderMark(),
                  .lineEnd = stream.lineEnd()};
    // The files of an archive may differ in every way, so their games are brought together in UTF-8.
    // A book's games are written afresh, so they need not take its encoding either.
    const bool isConverted = stream.isArchive() || sources.front().notation == SourceNotation::Descriptive;
    if (isConverted)
        file = {.lineEnd = stream.lineEnd(), .savesInPlace = false};
    file.games.reserve(sources.size());
    for (GameSource& source : sources) {
        if (options.stop.stop_requested())
            return FileError{FileFault::Cancelled};
        if (!isConverted)
            source.fileEncoding = file.encoding;
        if (file.games.emplace_back(std::move(source)).form() == GameForm::PositionLine)
            file.savesInPlace = false;
    }
    return file;
}

} // namespace

Expected<GameFile, FileError> readGameFile(const QString& path, const ReadOptions& options) {
    QFile device(path);
    if (const auto error = openForReading(device))
        return *error;
    if (static_cast<std::size_t>(device.size()) > largestOpenFile)
        return FileError{FileFault::FileTooLarge, path};
    // Stamped first, so that a change during the reading shows as one.
    FileStamp stamp;
    if (!device.isSequential()) {
        stamp = stampOf(device);
        device.seek(0);
    }
    auto file = readGames(device, options);
    if (!file && file.error().fault != FileFault::Empty)
        return withPath(file.error(), path);
    if (!file)
        file = GameFile();
    file->path = path;
    file->stamp = stamp;
    file->savesInPlace = file->savesInPlace && !path.startsWith(':') && !device.isSequential();
    return file;
}

Expected<GameFile, FileError> readGameText(const QString& text) {
    QByteArray bytes = text.toUtf8();
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    return readGames(device, {.encoding = TextEncoding::utf8()});
}

} // namespace adoube
