#include "storage/snapshot.h"

#include "pgn/writer.h"

#include <QCryptographicHash>
#include <QDataStream>

#include <map>

namespace adoube {
namespace {

/// The number changes with the layout. Version 1 had only records, with no Item before each.
constexpr std::string_view snapshotHeading = "Adoube snapshot 2\n";
constexpr std::string_view firstSnapshotHeading = "Adoube snapshot 1\n";

/// The kind of the next entry in a snapshot.
enum class Item : std::uint8_t {
    Record,
    Run,  ///< Consecutive games of a batch, which is identified by its digest.
    Text, ///< The text of a batch that is not in the file on disk. Later runs refer to it.
};

QByteArray checksumOf(QByteArrayView body) {
    return QCryptographicHash::hash(body, QCryptographicHash::Md5);
}

void putBytes(QDataStream& out, std::string_view bytes) {
    out << QByteArrayView(bytes).toByteArray();
}

template <typename Value>
Value readValue(QDataStream& in) {
    Value value{};
    in >> value;
    return value;
}

TextEncoding readEncoding(QDataStream& in) {
    const auto encoding = TextEncoding::named(readValue<QString>(in));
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

GameRecord readRecord(QDataStream& in) {
    const std::string edited = readValue<QByteArray>(in).toStdString();
    if (!readValue<bool>(in))
        return GameRecord(parseGame(edited).game);
    GameSource source;
    for (std::string* const part : {&source.section.before, &source.section.text, &source.section.after})
        *part = readValue<QByteArray>(in).toStdString();
    source.section.place = {readValue<qint64>(in), readValue<qint64>(in)};
    source.section.offset = readValue<quint64>(in);
    source.encoding = readEncoding(in);
    source.fileEncoding = readEncoding(in);
    in >> source.notation;
    for (auto left = readValue<quint64>(in); left > 0 && in.status() == QDataStream::Ok; --left) {
        const int ply = readValue<qint32>(in);
        source.decisions[ply] = Move::fromBits(readValue<quint16>(in));
    }
    for (auto left = readValue<quint64>(in); left > 0 && in.status() == QDataStream::Ok; --left)
        source.opening.push_back(Move::fromBits(readValue<quint16>(in)));
    const GameRecord record(std::move(source));
    return edited.empty() ? record : record.edited(parseGame(edited).game);
}

using Batches = std::map<Digest, std::shared_ptr<const GameBlock>>;

Batches batchesOf(const GameSequence& games) {
    Batches batches;
    for (const GameSequence::Run& run : games.runs()) {
        if (run.block->stored())
            batches[run.block->stored()->digest] = run.block;
    }
    return batches;
}

void putText(QDataStream& out, const GameBlock& block) {
    const StoredText& stored = *block.stored();
    const auto text = block.readText();
    if (!text)
        return;
    out << Item::Text << quint64{stored.offset} << qint64{stored.place.line} << qint64{stored.place.column}
        << stored.store->encoding().name() << stored.decoding.chosen.value_or(stored.decoding.codePage).name()
        << stored.decoding.chosen.has_value();
    putBytes(out, *text);
}

std::shared_ptr<const GameBlock> readStoredText(QDataStream& in) {
    StoredText stored{.offset = readValue<quint64>(in),
                      .place = {readValue<qint64>(in), readValue<qint64>(in)}};
    const TextEncoding fileEncoding = readEncoding(in);
    stored.decoding.codePage = readEncoding(in);
    if (readValue<bool>(in))
        stored.decoding.chosen = stored.decoding.codePage;
    const std::string text = readValue<QByteArray>(in).toStdString();
    auto store = std::make_shared<TextStore>(text);
    store->setEncoding(fileEncoding);
    stored.store = std::move(store);
    stored.size = text.size();
    stored.digest = digestOf(text);
    return std::make_shared<const GameBlock>(indexBatch(text, stored.decoding).index, stored);
}

class SnapshotReader {
public:
    SnapshotReader(QDataStream& in, GameFile& file, const std::optional<IndexCache>& cache)
        : in_(in), file_(file), cache_(cache) {}

    void readRecords() {
        for (auto left = readValue<quint64>(in_); left > 0 && in_.status() == QDataStream::Ok; --left)
            records_.push_back(readRecord(in_));
        keepRecords();
    }

    void readItems() {
        if (readValue<bool>(in_))
            file_.chosenEncoding = readEncoding(in_);
        while (!in_.atEnd() && in_.status() == QDataStream::Ok) {
            switch (readValue<Item>(in_)) {
            case Item::Record: records_.push_back(readRecord(in_)); break;
            case Item::Run: readRun(); break;
            case Item::Text: {
                const auto block = readStoredText(in_);
                batches_[block->stored()->digest] = block;
                break;
            }
            default: in_.setStatus(QDataStream::ReadCorruptData);
            }
        }
        keepRecords();
        if (lacksGames_ && cache_)
            file_ = {.games = file_.games.unsaved()};
    }

private:
    void keepRecords() { file_.games.append(GameSequence(std::exchange(records_, {}))); }

    void readRun() {
        const Digest digest{readValue<quint64>(in_)};
        const auto offset = readValue<quint64>(in_);
        const auto count = readValue<quint64>(in_);
        keepRecords();
        if (cache_ && !std::exchange(hasOpenedFile_, true)) {
            if (const auto disk =
                    readGameFile(file_.path, {.encoding = file_.chosenEncoding, .cache = cache_}))
                file_.onDisk = disk->games;
            batches_.merge(batchesOf(file_.onDisk));
        }
        if (const auto batch = batches_.find(digest); batch != batches_.end()) {
            const auto extents = batch->second->index().parts().extents;
            const auto first = std::ranges::lower_bound(extents, offset, {}, &BlockIndex::Extent::offset);
            if (first != extents.end() && first->offset == offset &&
                std::cmp_less_equal(count, extents.end() - first)) {
                file_.games.append(batch->second, static_cast<std::size_t>(first - extents.begin()), count);
                return;
            }
        }
        lacksGames_ = true;
    }

    QDataStream& in_;
    GameFile& file_;
    const std::optional<IndexCache>& cache_;
    std::vector<GameRecord> records_;
    Batches batches_;
    bool hasOpenedFile_ = false;
    bool lacksGames_ = false;
};

} // namespace

QByteArray snapshotOf(const GameFile& file) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << file.path << file.encoding.name() << file.hasByteOrderMark << file.lineEnd << file.stamp.digest
        << file.savesInPlace << file.chosenEncoding.has_value();
    if (file.chosenEncoding)
        out << file.chosenEncoding->name();
    Batches known = batchesOf(file.onDisk);
    for (const auto& [block, place, count, game] : file.games.runs()) {
        for (std::size_t i = 0; i < count && !block->stored(); ++i)
            putRecord(out << Item::Record, block->record(place + i));
        if (!block->stored())
            continue;
        if (known.try_emplace(block->stored()->digest, block).second)
            putText(out, *block);
        out << Item::Run << static_cast<quint64>(block->stored()->digest)
            << quint64{block->sectionOf(place).begin} << quint64{count};
    }
    return QByteArrayView(snapshotHeading).toByteArray() + checksumOf(body) + body;
}

std::optional<GameFile> restoreSnapshot(const QByteArray& snapshot, const std::optional<IndexCache>& cache) {
    const bool isFirstVersion = snapshot.startsWith(firstSnapshotHeading);
    const qsizetype checksumSize = checksumOf({}).size();
    const qsizetype bodyStart = std::ssize(snapshotHeading) + checksumSize;
    if ((!isFirstVersion && !snapshot.startsWith(snapshotHeading)) || snapshot.size() < bodyStart ||
        checksumOf(QByteArrayView(snapshot).sliced(bodyStart)) !=
            snapshot.mid(bodyStart - checksumSize, checksumSize))
        return std::nullopt;

    QDataStream in(snapshot);
    in.setVersion(QDataStream::Qt_6_0);
    in.skipRawData(static_cast<int>(bodyStart));
    GameFile file;
    file.path = readValue<QString>(in);
    file.encoding = readEncoding(in);
    in >> file.hasByteOrderMark >> file.lineEnd >> file.stamp.digest >> file.savesInPlace;
    if (SnapshotReader reader(in, file, cache); isFirstVersion)
        reader.readRecords();
    else
        reader.readItems();
    return in.status() == QDataStream::Ok ? std::optional(std::move(file)) : std::nullopt;
}

} // namespace adoube
