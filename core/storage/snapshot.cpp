#include "storage/game_file.h"

#include "pgn/writer.h"

#include <QDataStream>

namespace adoube {
namespace {

/// The number changes with the layout.
constexpr std::string_view snapshotHeading = "Adoube snapshot 1\n";

void putBytes(QDataStream& out, std::string_view bytes) {
    out << QByteArrayView(bytes).toByteArray();
}

template <typename Value>
Value taken(QDataStream& in) {
    Value value{};
    in >> value;
    return value;
}

TextEncoding takenEncoding(QDataStream& in) {
    const auto encoding = TextEncoding::named(taken<QString>(in));
    if (!encoding)
        in.setStatus(QDataStream::ReadCorruptData);
    return encoding.value_or(TextEncoding());
}

void putRecord(QDataStream& out, const GameRecord& record) {
    putBytes(out, record.isUnedited() ? std::string() : writeGame(record.game()));
    const GameSource* const source = record.source();
    out << (source != nullptr);
    if (!source)
        return;
    const GameSection& section = source->section;
    for (const std::string* const part : {&section.before, &section.text, &section.after})
        putBytes(out, *part);
    out << qint64{section.place.line} << qint64{section.place.column} << quint64{section.offset}
        << source->encoding.name() << source->fileEncoding.name() << source->notation
        << quint64{source->decisions.size()};
    for (const auto& [ply, move] : source->decisions)
        out << qint32{ply} << quint16{move.bits()};
    out << quint64{source->opening.size()};
    for (const Move move : source->opening)
        out << quint16{move.bits()};
}

GameRecord takenRecord(QDataStream& in) {
    const std::string edited = taken<QByteArray>(in).toStdString();
    if (!taken<bool>(in))
        return GameRecord(parseGame(edited).game);
    GameSource source;
    for (std::string* const part : {&source.section.before, &source.section.text, &source.section.after})
        *part = taken<QByteArray>(in).toStdString();
    source.section.place = {taken<qint64>(in), taken<qint64>(in)};
    source.section.offset = taken<quint64>(in);
    source.encoding = takenEncoding(in);
    source.fileEncoding = takenEncoding(in);
    in >> source.notation;
    for (auto left = taken<quint64>(in); left > 0 && in.status() == QDataStream::Ok; --left) {
        const int ply = taken<qint32>(in);
        source.decisions[ply] = Move::fromBits(taken<quint16>(in));
    }
    for (auto left = taken<quint64>(in); left > 0 && in.status() == QDataStream::Ok; --left)
        source.opening.push_back(Move::fromBits(taken<quint16>(in)));
    const GameRecord record(std::move(source));
    return edited.empty() ? record : record.edited(parseGame(edited).game);
}

} // namespace

QByteArray snapshotOf(const GameFile& file) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << file.path << file.encoding.name() << file.hasByteOrderMark << file.lineEnd << file.stamp.digest
        << file.savesInPlace << quint64{file.games.size()};
    for (const GameRecord& record : file.games)
        putRecord(out, record);
    const FileStamp seal = stampOf({body.constData(), static_cast<std::size_t>(body.size())});
    return QByteArrayView(snapshotHeading).toByteArray() + seal.digest + body;
}

std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot) {
    const std::string_view bytes(snapshot.constData(), static_cast<std::size_t>(snapshot.size()));
    const qsizetype sealSize = stampOf(std::string_view()).digest.size();
    const qsizetype bodyStart = std::ssize(snapshotHeading) + sealSize;
    if (!bytes.starts_with(snapshotHeading) || snapshot.size() < bodyStart ||
        stampOf(bytes.substr(static_cast<std::size_t>(bodyStart))).digest !=
            snapshot.mid(bodyStart - sealSize, sealSize))
        return std::nullopt;

    QDataStream in(snapshot);
    in.setVersion(QDataStream::Qt_6_0);
    in.skipRawData(static_cast<int>(bodyStart));
    GameFile file;
    file.path = taken<QString>(in);
    file.encoding = takenEncoding(in);
    in >> file.hasByteOrderMark >> file.lineEnd >> file.stamp.digest >> file.savesInPlace;
    for (auto left = taken<quint64>(in); left > 0 && in.status() == QDataStream::Ok; --left)
        file.games.push_back(takenRecord(in));
    return in.status() == QDataStream::Ok ? std::optional(std::move(file)) : std::nullopt;
}

} // namespace adoube
