#include "storage/safe_write.h"

#include "storage/file_sharing.h"

#include <QFileInfo>

#include <cerrno>
#include <filesystem>
#include <tuple>
#include <utility>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace adoube {
namespace {

/// Gives the new file the old one's owner and group. Only root may set the owner, so the fallback sets the
/// group alone.
void keepOwnership([[maybe_unused]] const QSaveFile& draft) {
#ifdef Q_OS_UNIX
    const QFileInfo old(draft.fileName());
    if (old.exists() && fchown(draft.handle(), old.ownerId(), old.groupId()) != 0)
        std::ignore = fchown(draft.handle(), static_cast<uid_t>(-1), old.groupId());
#endif
}

/// A network disk may report that it is full only now, and QSaveFile::commit() would not notice.
std::optional<QString> failureToSync([[maybe_unused]] const QSaveFile& draft) {
#ifdef Q_OS_UNIX
    if (fsync(draft.handle()) != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT))
        return qt_error_string(errno);
#endif
    return std::nullopt;
}

} // namespace

bool isSpecialFile(const QString& path) {
    std::error_code missing;
    return std::filesystem::is_other(QFileInfo(path).filesystemFilePath(), missing);
}

SafeWriter::SafeWriter(const QString& path) : temporary_(path) {
    if (isSpecialFile(path))
        special_.emplace(path);
    if (!device().open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(device().errorString());
    else if (!special_)
        keepOwnership(temporary_);
}

bool SafeWriter::write(std::string_view bytes) {
    constexpr std::size_t bufferSize = 1 << 16;
    if (!special_ && buffer_.size() + bytes.size() < bufferSize) {
        buffer_ += bytes;
    } else {
        put(std::exchange(buffer_, {}));
        put(bytes);
    }
    return !error_;
}

FileMetadata SafeWriter::flush() {
    put(std::exchange(buffer_, {}));
    return FileMetadata::of(device());
}

std::optional<FileError> SafeWriter::commit() {
    put(std::exchange(buffer_, {}));
    if (writeback_.valid())
        writeback_.get();
    if (error_ || special_)
        return error_;
    if (const auto cause = failureToSync(temporary_))
        fail(*cause);
    else if (!commitOverShared(temporary_))
        fail(temporary_.errorString());
    return error_;
}

QFileDevice& SafeWriter::device() {
    return special_ ? static_cast<QFileDevice&>(*special_) : temporary_;
}

void SafeWriter::put(std::string_view bytes) {
    unsyncedSize_ += bytes.size();
    // A short write reports no error. The attempt to write the rest then fails with the cause.
    while (!error_ && !bytes.empty()) {
        const qint64 count = device().write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (count > 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else
            fail(device().errorString());
    }
    constexpr std::size_t writebackSize = 1 << 25;
    if (unsyncedSize_ >= writebackSize && !special_ && !error_)
        startWriteback();
}

// The disk then works while the rest is being written, instead of only at the end. A failure shows in
// commit().
void SafeWriter::startWriteback() {
    unsyncedSize_ = 0;
#ifdef Q_OS_LINUX
    if (writeback_.valid() && writeback_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    writeback_ = std::async(std::launch::async, [handle = temporary_.handle()] {
        sync_file_range(handle, 0, 0, SYNC_FILE_RANGE_WRITE);
    });
#endif
}

void SafeWriter::fail(const QString& cause) {
    error_ = FileError{FileFault::CannotWrite, temporary_.fileName(), cause};
    temporary_.cancelWriting();
}

std::optional<FileError> writeWhole(const QString& path, const QByteArray& bytes) {
    SafeWriter writer(path);
    writer.write({bytes.data(), static_cast<std::size_t>(bytes.size())});
    return writer.commit();
}

} // namespace adoube
