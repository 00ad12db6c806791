#pragma once

#include "storage/file_stamp.h"

#include <QCommandLineParser>

/// These functions inspect the file that `-o` names, so that a command does not destroy data by overwriting
/// it.
namespace adoube::cli {

/// Returns the path given with `-o`. It is empty if the output goes to standard output, as it does with "-"
/// and "/dev/stdout".
QString outputFrom(const QCommandLineParser& arguments);

/// Whether `output` is the same file as `input`, under any name. An `input` of "-" is standard input. If the
/// input is a pipe, the output file is compared with `stamp`, which describes the bytes that were read.
bool isOwnInput(const QString& output, const QString& input, const FileStamp& stamp);

/// Whether the file is compressed or an archive, which no command writes.
bool isArchiveFile(const QString& path);

/// Whether the file is an archive, a book in descriptive notation or a list of positions. `match` does not
/// append to such a file, and `review` does not replace one that is its own input.
bool holdsOtherThanPgn(const QString& path);

} // namespace adoube::cli
