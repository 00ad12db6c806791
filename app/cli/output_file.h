#pragma once

#include "storage/file_stamp.h"

#include <QCommandLineParser>

/// These functions inspect the file that `-o` names, so that a command does not destroy data by overwriting
/// it.
namespace adoube::cli {

/// The path given with `-o`. It is empty if the output goes to standard output.
QString outputFrom(const QCommandLineParser& arguments);

/// Whether `output` is the same file as `input`, under any name. "-" is standard input. A pipe has no path,
/// so `stamp`, the stamp of the bytes that came through it, is compared with the output file.
bool isOwnInput(const QString& output, const QString& input, const FileStamp& stamp);

/// Whether the file is compressed or an archive, which no command writes.
bool isArchiveFile(const QString& path);

/// Whether the file is an archive, a book in descriptive notation or a list of positions. PGN may neither
/// overwrite such a file nor be appended to it.
bool holdsOtherThanPgn(const QString& path);

} // namespace adoube::cli
