#include "storage/four_handed_file.h"

#include "storage/safe_write.h"
#include "storage/text_source.h"

#include <QFile>

namespace adoube {

Expected<std::string, FileError> readFourHandedText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{file.exists() ? FileFault::CannotRead : FileFault::NotFound, path,
                         file.errorString()};
    TextSource source(file, std::nullopt);
    std::string text;
    for (bool hasMore = source.nextMember(); hasMore && text.size() <= chaturanga::mostRecordBytes;)
        hasMore = source.read(text);
    if (const auto& error = source.error())
        return FileError{error->fault, path, error->detail};
    if (text.empty() || source.isBinary())
        return FileError{text.empty() ? FileFault::Empty : FileFault::NotChess, path};
    return source.decodingFor(text).decodeGames(text);
}

std::optional<FileError> saveFourHandedGame(const QString& path, const chaturanga::Game& game) {
    return writeWhole(path, QByteArray::fromStdString(writeRecord(game)));
}

} // namespace adoube
