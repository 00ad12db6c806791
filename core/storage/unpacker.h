#pragma once

#include "storage/decompressor.h"
#include "storage/file_error.h"
#include "storage/file_stamp.h"

#include <QIODevice>

#include <deque>

struct archive;

namespace adoube {

/// Whether a file that begins so is compressed, or an archive.
bool isPacked(std::string_view head);

/// The bytes of a plain file, or of each text file in an archive in turn. Of a damaged archive, it gives all
/// that can be read.
class Unpacker {
public:
    /// Keeps its own position from `start` on, so that several may share a device that can seek.
    Unpacker(QIODevice& device, qint64 start);

    /// Goes on to the next file, or the first. False after the last.
    bool nextMember();
    /// Appends more of the present file. False at its end.
    bool read(std::string& bytes);

    bool isArchive() const { return archive_ != nullptr; }
    /// Empty unless the archive names its files.
    const QString& memberName() const { return memberName_; }
    /// Whether the present file has ended at some damage.
    bool isMemberDamaged() const { return member_ == MemberState::Damaged; }
    /// The first damage, unless something worse has ended the reading. Without a path.
    const std::optional<FileError>& error() const { return error_ ? error_ : damage_; }
    qint64 bytesRead() const { return packedSize_; }
    /// Of what has been read from a pipe; empty for any other device.
    FileStamp pipeStamp() const;

private:
    enum class MemberState : std::uint8_t { Ended, Open, Damaged };

    bool readDevice(std::string& bytes);
    /// Reads the device through that many decompressors.
    bool readThrough(std::size_t layers, std::string& bytes);
    bool readDecompressed(std::string& bytes);
    void openArchive();
    void noteFailure(int status);
    void noteDamage(const QString& cause);
    void limitExpansion(qint64 size);

    QIODevice& device_;
    qint64 start_;
    std::deque<Decompressor> decompressors_; ///< the outermost first
    std::string head_;                       ///< read to judge the format, and not yet passed on
    std::string lent_;                       ///< what libarchive is working on
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    QString memberName_;
    MemberState member_ = MemberState::Ended;
    Digester pipeDigester_;
    qint64 packedSize_ = 0;
    qint64 decompressedSize_ = 0;
    qint64 unpackedSize_ = 0;
    bool hasMoreMembers_ = true;
    std::optional<FileError> damage_;
    std::optional<FileError> error_;
};

} // namespace adoube
