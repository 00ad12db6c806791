#include "storage/unpacker.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace adoube {
namespace {

constexpr std::size_t unpackerChunk = 1 << 16;
/// Real games shrink to a fifth or a tenth. Past the allowance, an archive may expand by this ratio only.
constexpr qint64 largestExpansion = 100;
constexpr qint64 expansionAllowance = qint64{32} << 20;

bool mayHoldGames(const QString& memberName) {
    const QFileInfo member(memberName);
    const QStringList suffixes{"pgn", "fen", "epd", "txt", ""};
    // A Mac adds a "._" twin of each file.
    return suffixes.contains(member.suffix(), Qt::CaseInsensitive) && !member.fileName().startsWith("._");
}

} // namespace

bool isPacked(std::string_view head) {
    const auto marks = {"PK\x03\x04",       "PK\x05\x06",          "\x1f\x8b", "BZh", "\x28\xb5\x2f\xfd",
                        "\x50\x2a\x4d\x18", "\xfd\x37\x7a\x58\x5a"};
    return std::ranges::any_of(marks, [head](const char* mark) { return head.starts_with(mark); });
}

Unpacker::Unpacker(QIODevice& device) : device_(device), archive_(nullptr, archive_read_free) {
    while (packed_.size() < 8 && readDevice(packed_)) {
    }
    if (isPacked(packed_))
        openArchive();
}

void Unpacker::openArchive() {
    archive_.reset(archive_read_new());
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_zstd, archive_read_support_filter_xz,
                               archive_read_support_format_zip_streamable, archive_read_support_format_tar,
                               archive_read_support_format_raw, archive_read_support_format_empty})
        support(archive_.get());
    const auto lend = [](archive*, void* unpacker, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<Unpacker*>(unpacker);
        if (self.packed_.empty())
            self.readDevice(self.packed_);
        self.lent_ = std::exchange(self.packed_, {});
        *bytes = self.lent_.data();
        return std::ssize(self.lent_);
    };
    if (archive_read_open(archive_.get(), this, nullptr, lend, nullptr) != ARCHIVE_OK)
        failInArchive();
}

bool Unpacker::nextMember() {
    if (!archive_)
        return !error_ && !std::exchange(started_, true);
    while (!error_) {
        // Skipping through read() holds unwanted files to the limit as well.
        for (std::string skipped; started_ && read(skipped);)
            skipped.clear();
        archive_entry* entry = nullptr;
        const int status = error_ ? ARCHIVE_EOF : archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF)
            break;
        if (status < ARCHIVE_WARN) {
            failInArchive();
            break;
        }
        started_ = true;
        if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW)
            return true;
        memberName_ = QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && mayHoldGames(memberName_))
            return true;
    }
    return false;
}

bool Unpacker::read(std::string& bytes) {
    if (error_)
        return false;
    if (!archive_) {
        if (packed_.empty())
            return readDevice(bytes);
        bytes += std::exchange(packed_, {});
        return true;
    }
    const std::size_t size = bytes.size();
    bytes.resize(size + unpackerChunk);
    const la_ssize_t count = archive_read_data(archive_.get(), bytes.data() + size, unpackerChunk);
    bytes.resize(size + static_cast<std::size_t>(std::max<la_ssize_t>(count, 0)));
    unpackedSize_ += count;
    if (count < 0)
        failInArchive();
    else if (unpackedSize_ > expansionAllowance + largestExpansion * packedSize_)
        error_ = FileError{FileFault::ArchiveTooLarge};
    return count > 0;
}

bool Unpacker::readDevice(std::string& bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + unpackerChunk);
    const qint64 count = device_.read(bytes.data() + size, unpackerChunk);
    bytes.resize(size + static_cast<std::size_t>(std::max<qint64>(count, 0)));
    if (count < 0)
        error_ = FileError{FileFault::CannotRead, {}, device_.errorString()};
    else
        packedSize_ += count;
    return count > 0;
}

void Unpacker::failInArchive() {
    if (!error_)
        error_ =
            FileError{FileFault::DamagedArchive, {}, QString::fromUtf8(archive_error_string(archive_.get()))};
}

} // namespace adoube
