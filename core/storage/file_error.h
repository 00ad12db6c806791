#pragma once

#include <QString>

#include <cstdint>

namespace adoube {

enum class FileFault : std::uint8_t {
    NotFound,
    CannotRead,
    Empty,
    NotChess,
    DamagedArchive,
    ArchiveTooLarge,
    FileTooLarge,
    GameTooLarge, ///< the detail is the line on which it starts
    BookTooLarge,
    Cancelled,
    CannotWrite,
    InUse,
    ChangedOnDisk,
    TextChanged, ///< games that were left on the disk are no longer there
    Unencodable, ///< the detail is the character
    NotInPlace,  ///< PGN may not replace an archive, a book or a list of positions
};

struct FileError {
    FileFault fault = FileFault::CannotRead;
    QString path; ///< empty for pasted text
    QString detail;
};

} // namespace adoube
