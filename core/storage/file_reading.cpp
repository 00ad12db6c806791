#include "storage/game_file.h"

#include "storage/game_stream.h"
#include "storage/indexed_reading.h"

#include <QBuffer>

namespace adoube {
namespace {

/// A file that is not indexed takes about four times the size of its text in memory.
constexpr std::size_t largestOpenFile = std::size_t{1} << 30;

FileError withPath(FileError error, const QString& path) {
    error.path = path;
    return error;
}

Expected<GameFile, FileError> readGames(QIODevice& device, const ReadOptions& options) {
    GameStream stream(device, options.encoding, options.stop);
    std::vector<GameSource> sources;
    std::size_t size = 0;
    while (auto source = stream.next()) {
        size += source->section.endOffset() - source->section.offset;
        if (options.stop.stop_requested() || size > largestOpenFile)
            return FileError{size > largestOpenFile ? FileFault::FileTooLarge : FileFault::Cancelled};
        sources.push_back(std::move(*source));
    }
    const auto error = stream.error();
    if (error && (error->fault != FileFault::DamagedArchive || sources.empty()))
        return *error;

    GameFile file{.encoding = stream.encoding(),
                  .hasByteOrderMark = stream.hasByteOrderMark(),
                  .lineEnd = stream.lineEnd()};
    // The files of an archive may differ in every way, so their games are brought together in UTF-8.
    // A book's games are written afresh, so they need not take its encoding either.
    const bool isConverted = stream.isArchive() || stream.hasFoundBook();
    if (isConverted)
        file = {.lineEnd = stream.lineEnd(), .savesInPlace = false};
    file.stamp = stream.pipeStamp();
    file.guessedEncoding = stream.guessedEncoding();
    file.damage = error;
    std::vector<GameRecord> records;
    records.reserve(sources.size());
    for (GameSource& source : sources) {
        if (options.stop.stop_requested())
            return FileError{FileFault::Cancelled};
        if (!isConverted)
            source.fileEncoding = file.encoding;
        if (records.emplace_back(std::move(source)).form() == GameForm::PositionLine)
            file.savesInPlace = false;
    }
    file.games = GameSequence(std::move(records));
    return file;
}

bool isWorthIndexing(QFile& file, const ReadOptions& options) {
    constexpr qint64 usualExpansion = 5;
    if (!options.cache || file.isSequential() || file.fileName().isEmpty() || file.fileName().startsWith(':'))
        return false;
    return file.size() * (isPacked(file.peek(8).toStdString()) ? usualExpansion : 1) >=
           options.cache->leastFileSize;
}

} // namespace

Expected<GameFile, FileError> readGameFile(const QString& path, const ReadOptions& options) {
    QFile device(path);
    if (const auto error = openForReading(device))
        return *error;
    if (isWorthIndexing(device, options)) {
        if (auto indexed = readIndexed(device, options))
            return *indexed ? std::move(*indexed) : withPath(indexed->error(), path);
        device.seek(0);
    }
    if (static_cast<std::size_t>(device.size()) > largestOpenFile)
        return FileError{FileFault::FileTooLarge, path};
    // The stamp is taken first, so that a change made during reading is detected later.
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
    file->chosenEncoding = options.encoding;
    if (!device.isSequential())
        file->stamp = stamp;
    if (file->damage)
        file->damage->path = path;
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
