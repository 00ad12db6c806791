#include "storage/game_file.h"

#include "notation/ascii.h"
#include "storage/file_bytes.h"
#include "storage/game_stream.h"
#include "storage/lock_file.h"
#include "storage/safe_write.h"

#include <QDir>
#include <QFileInfo>

namespace adoube {
namespace {

constexpr std::chrono::seconds lockPatience{10};

/// The same for every name of one file.
QString realPathOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

/// Keeps other Adoubes from the file between looking at it and replacing it.
class WriteLock {
public:
    explicit WriteLock(const QString& path) : path_(path), lock_(makeLockFile(lockPathOf(path))) {}

    std::optional<FileError> take() {
        if (isSpecialFile(path_))
            return std::nullopt;
        // Where no lock can be made no file can be written either, and that failure tells the reason.
        if (lock_->tryLock(lockPatience) || lock_->error() != QLockFile::LockFailedError)
            return std::nullopt;
        return FileError{FileFault::InUse, path_};
    }

private:
    static QString lockPathOf(const QString& path) {
        const QFileInfo file(realPathOf(path));
        return file.dir().filePath('.' + file.fileName() + ".lock");
    }

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

std::optional<FileError> replaceWith(const QString& path, std::string_view bytes) {
    SafeWriter writer(path);
    writer.write(bytes);
    return writer.commit();
}

/// A file that has gone holds nothing that saving could destroy.
bool hasChanged(const QString& path, const FileStamp& stamp) {
    QFile file(path);
    return file.exists() && (!file.open(QIODevice::ReadOnly) || !stamp.matches(file));
}

/// Text after the last game falls to the next if one is added, and an edit of that one would then lose it.
bool areCutAlike(const GameSequence& written, const GameSequence& read) {
    const auto prefaceOf = [](const GameRecord& record) {
        return std::string(record.source() ? ascii::trimmed(record.source()->section.before) : "");
    };
    return read.size() == written.size() &&
           std::ranges::all_of(written.runs(), [&](const GameSequence::Run& run) {
               return run.volume->stored() || prefaceOf(written[run.game]) == prefaceOf(read[run.game]);
           });
}

/// Only the batches that changed are read again.
void reindex(GameFile& saved, const ReadOptions& options) {
    const auto read = readGameFile(saved.path, options);
    if (!read || read->stamp != saved.stamp)
        return;
    saved.onDisk = read->onDisk;
    if (read->encoding == saved.encoding && areCutAlike(saved.games, read->games))
        saved.games = read->games;
}

} // namespace

Expected<GameFile, FileError> saveGameFile(const GameFile& file, const QString& path,
                                           const SaveOptions& options) {
    const bool inPlace = !file.path.isEmpty() && realPathOf(file.path) == realPathOf(path);
    if (inPlace && !file.savesInPlace)
        return FileError{FileFault::NotInPlace, path};

    WriteLock lock(path);
    if (const auto error = lock.take())
        return *error;
    if (inPlace && options.overwrite == Overwrite::IfUnchanged && hasChanged(path, file.stamp))
        return FileError{FileFault::ChangedOnDisk, path};
    SafeWriter writer(path);
    Digester digester;
    auto error = writeBytesOf(file, [&](std::string_view bytes) {
        digester.add(bytes);
        return writer.write(bytes);
    });
    if (error)
        error->path = error->fault == FileFault::TextChanged ? file.path : path;
    else
        error = writer.commit();
    if (error)
        return *error;

    GameFile saved = file;
    saved.path = path;
    saved.stamp = stampOf(digester.digest());
    saved.savesInPlace = !isSpecialFile(path);
    saved.damage.reset();
    saved.guessedEncoding.reset();
    saved.onDisk = {};
    if (saved.chosenEncoding)
        saved.chosenEncoding = saved.encoding;
    if (options.cache && file.games.isStored() && saved.savesInPlace)
        reindex(saved, {.encoding = saved.chosenEncoding, .cache = options.cache, .forerunner = file.path});
    return saved;
}

std::optional<FileError> appendGame(const QString& path, const Game& game) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    WriteLock lock(path);
    if (auto error = lock.take())
        return error;
    std::string bytes;
    if (QFile old(path); old.exists()) {
        if (auto error = openForReading(old))
            return error;
        bytes = old.readAll().toStdString();
        if (old.error() != QFile::NoError)
            return FileError{FileFault::CannotRead, path, old.errorString()};
    }
    if (isPacked(bytes))
        return FileError{FileFault::NotInPlace, path};
    return replaceWith(path, withGameAppended(std::move(bytes), game));
}

} // namespace adoube
