#pragma once

#include "storage/file_error.h"

#include <QIODevice>

#include <memory>
#include <optional>
#include <string>

struct archive;

namespace adoube {

/// Whether a file that begins so is compressed, or an archive.
bool isPacked(std::string_view head);

/// The bytes of a plain file, or of each text file in an archive in turn.
class Unpacker {
public:
    explicit Unpacker(QIODevice& device);

    /// Goes on to the next file, or the first. False after the last.
    bool nextMember();
    /// Appends more of the present file. False at its end.
    bool read(std::string& bytes);

    bool isArchive() const { return archive_ != nullptr; }
    /// Empty unless the archive names its files.
    const QString& memberName() const { return memberName_; }
    /// Without a path.
    const std::optional<FileError>& error() const { return error_; }

private:
    bool readDevice(std::string& bytes);
    void openArchive();
    void failInArchive();

    QIODevice& device_;
    std::string packed_; ///< read from the device, and not yet passed on
    std::string lent_;   ///< what libarchive is working on
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    QString memberName_;
    qint64 packedSize_ = 0;
    qint64 unpackedSize_ = 0;
    bool started_ = false;
    std::optional<FileError> error_;
};

} // namespace adoube
