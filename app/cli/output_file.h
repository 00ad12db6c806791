#pragma once

#include "storage/file_stamp.h"

#include <QCommandLineParser>

/// What a command must know of the file that `-o` names, so as to destroy nothing.
namespace adoube::cli {

/// Empty for standard output.
QString outputFrom(const QCommandLineParser& arguments);

/// Whether `output` is the input under any name. Standard input is "-". A pipe does not tell its file, which
/// is known by the stamp of what came through.
bool isOwnInput(const QString& output, const QString& input, const FileStamp& stamp);

/// Whether the file is compressed or an archive, which no command writes.
bool isArchiveFile(const QString& path);

/// Whether the file is an archive, a book or a list of positions, which PGN may neither replace nor join.
bool holdsOtherThanPgn(const QString& path);

} // namespace adoube::cli
