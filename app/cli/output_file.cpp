#include "cli/output_file.h"

#include "cli/command.h"
#include "storage/game_stream.h"

#include <QFileInfo>

#include <filesystem>

namespace adoube::cli {
namespace {

/// Reading a FIFO would wait for a writer, and take what it writes.
bool openIfRegular(QFile& file) {
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
}

} // namespace

QString outputFrom(const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    // If the shell has sent standard output to a file, that file is not ours to replace.
    return output == "-" || output == "/dev/stdout" ? QString() : output;
}

bool isOwnInput(const QString& output, const QString& input, const FileStamp& stamp) {
    QFile file(output);
    if (!openIfRegular(file))
        return false;
    const QFileInfo source(inputPathFor(input));
    std::error_code missing;
    if (std::filesystem::is_regular_file(source.filesystemFilePath(), missing))
        return std::filesystem::equivalent(source.filesystemFilePath(), file.filesystemFileName(), missing);
    return stamp.matches(file);
}

bool isArchiveFile(const QString& path) {
    QFile file(path);
    return openIfRegular(file) && isPacked(file.read(8).toStdString());
}

bool holdsOtherThanPgn(const QString& path) {
    QFile file(path);
    if (!openIfRegular(file))
        return false;
    GameStream stream(file);
    while (const auto source = stream.next()) {
        if (stream.isArchive() || stream.hasFoundBook() ||
            (!source->section.text.starts_with('[') && parseSource(*source).form == GameForm::PositionLine))
            return true;
    }
    return stream.isArchive() || (stream.error() && stream.error()->fault == FileFault::BookTooLarge);
}

} // namespace adoube::cli
