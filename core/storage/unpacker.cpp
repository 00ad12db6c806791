#include "storage/unpacker.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <utility>

namespace adoube {
namespace {

constexpr std::size_t unpackerChunk = 1 << 16;
/// These limits stop decompression bombs. Real games shrink to a fifth or a tenth. Beyond the allowance, an
/// archive may expand by this ratio only.
constexpr qint64 largestExpansion = 100;
constexpr qint64 expansionAllowance = qint64{32} << 20;
/// A download is sometimes compressed twice, and a file can be made to expand to itself.
constexpr std::size_t mostCompressions = 8;

bool mayHoldGames(const QString& memberName) {
    const QFileInfo member(memberName);
    const QStringList suffixes{"pgn", "fen", "epd", "txt", ""};
    // A Mac adds a "._" twin of each file.
    return suffixes.contains(member.suffix(), Qt::CaseInsensitive) && !member.fileName().startsWith("._");
}

} // namespace

bool isPacked(std::string_view head) {
    return head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06") || isCompressed(head);
}

Unpacker::Unpacker(QIODevice& device, qint64 start)
    : device_(device), start_(start), archive_(nullptr, archive_read_free) {
    for (std::size_t layers = 0;; ++layers) {
        while (head_.size() < 8 && readThrough(layers, head_)) {
        }
        if (!isCompressed(head_) || layers == mostCompressions)
            break;
        decompressors_.emplace_back(std::exchange(head_, {}), [this, layers](std::string& bytes) {
            return readThrough(layers, bytes);
        });
    }
    if (!decompressors_.empty() || isPacked(head_))
        openArchive();
}

void Unpacker::openArchive() {
    archive_.reset(archive_read_new());
    for (const auto support : {archive_read_support_format_zip_streamable, archive_read_support_format_tar,
                               archive_read_support_format_raw, archive_read_support_format_empty})
        support(archive_.get());
    const auto feed = [](archive*, void* unpacker, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<Unpacker*>(unpacker);
        self.archiveInput_.clear();
        self.readDecompressed(self.archiveInput_);
        *bytes = self.archiveInput_.data();
        return std::ssize(self.archiveInput_);
    };
    if (archive_read_open(archive_.get(), this, nullptr, feed, nullptr) != ARCHIVE_OK)
        noteFailure(ARCHIVE_FATAL);
}

bool Unpacker::nextMember() {
    if (!archive_)
        return !error_ && std::exchange(hasMoreMembers_, false);
    std::string skipped;
    while (true) {
        // Skipping through read() applies the expansion limit to unwanted files too.
        while (read(skipped))
            skipped.clear();
        if (error_ || !hasMoreMembers_)
            break;
        memberName_.clear();
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF || status < ARCHIVE_WARN || status == ARCHIVE_RETRY) {
            if (status != ARCHIVE_EOF)
                noteFailure(status);
            hasMoreMembers_ = status == ARCHIVE_RETRY;
            continue;
        }
        member_ = MemberState::Open;
        if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW)
            return true;
        memberName_ = QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && mayHoldGames(memberName_))
            return true;
    }
    // The checksum of a compressed tar file lies beyond its last member.
    while (readDecompressed(skipped))
        skipped.clear();
    return false;
}

bool Unpacker::read(std::string& bytes) {
    if (!archive_)
        return readDecompressed(bytes);
    std::size_t size = 0;
    while (size == 0 && member_ == MemberState::Open && !error_) {
        // Unlike archive_read_data(), this gives the bytes that come before a failure.
        const void* block = nullptr;
        la_int64_t offset = 0;
        const int status = archive_read_data_block(archive_.get(), &block, &size, &offset);
        size = block ? size : 0;
        if (size > 0)
            bytes.append(static_cast<const char*>(block), size);
        limitExpansion(unpackedSize_ += static_cast<qint64>(size));
        if (status < ARCHIVE_OK)
            noteFailure(status);
        const bool isRawAndDamaged = damage_ && archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
        if (status != ARCHIVE_OK)
            member_ = status < ARCHIVE_OK || isRawAndDamaged ? MemberState::Damaged : MemberState::Ended;
    }
    return size > 0;
}

FileStamp Unpacker::pipeStamp() const {
    return device_.isSequential() ? stampOf(pipeDigester_.digest()) : FileStamp();
}

bool Unpacker::readDevice(std::string& bytes) {
    const qint64 position = start_ + packedSize_;
    const bool isInPlace = device_.isSequential() || device_.pos() == position || device_.seek(position);
    const std::size_t size = bytes.size();
    bytes.resize(size + unpackerChunk);
    const qint64 count = isInPlace ? device_.read(bytes.data() + size, unpackerChunk) : -1;
    bytes.resize(size + static_cast<std::size_t>(std::max<qint64>(count, 0)));
    if (count < 0)
        error_ = FileError{FileFault::CannotRead, {}, device_.errorString()};
    else
        packedSize_ += count;
    if (device_.isSequential())
        pipeDigester_.add(std::string_view(bytes).substr(size));
    return count > 0;
}

bool Unpacker::readThrough(std::size_t layers, std::string& bytes) {
    if (error_)
        return false;
    if (layers == 0)
        return readDevice(bytes);
    Decompressor& decompressor = decompressors_[layers - 1];
    const qint64 size = std::ssize(bytes);
    const bool hasRead = decompressor.read(bytes);
    limitExpansion(decompressedSize_ += std::ssize(bytes) - size);
    if (!hasRead && decompressor.damage())
        noteDamage(*decompressor.damage());
    return hasRead;
}

bool Unpacker::readDecompressed(std::string& bytes) {
    if (head_.empty())
        return readThrough(decompressors_.size(), bytes);
    bytes += std::exchange(head_, {});
    return true;
}

void Unpacker::noteFailure(int status) {
    const char* const cause = archive_error_string(archive_.get());
    noteDamage(cause ? QString::fromUtf8(cause).trimmed() : "unexpected end of file");
    // A wrong checksum in one file of a zip does not keep the others from being read.
    hasMoreMembers_ = status != ARCHIVE_FATAL;
}

void Unpacker::noteDamage(const QString& cause) {
    if (!damage_)
        damage_ = FileError{
            FileFault::DamagedArchive, {}, memberName_.isEmpty() ? cause : memberName_ + ": " + cause};
}

void Unpacker::limitExpansion(qint64 size) {
    if (size > expansionAllowance + largestExpansion * packedSize_)
        error_ = FileError{FileFault::ArchiveTooLarge};
}

} // namespace adoube
