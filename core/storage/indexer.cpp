#include "storage/indexer.h"

#include "library/parallel.h"
#include "pgn/limits.h"
#include "pgn/scanning.h"
#include "storage/book_member.h"
#include "storage/transcoding.h"
#include "storage/whole_games.h"

#include <limits>

namespace adoube {
namespace {

/// Whether descriptive games stand between the PGN games. Only the last section, and one that does not begin
/// with its tags, can have such text.
bool hasScoreBesideGames(std::string_view text, const BlockIndex& index) {
    const auto extents = index.parts().extents;
    for (std::size_t i = 0; i < extents.size(); ++i) {
        const bool isLast = i + 1 == extents.size();
        const std::size_t begin = extents[i].offset;
        const std::string_view section =
            text.substr(begin, (isLast ? text.size() : extents[i + 1].offset) - begin);
        const auto game = isLast || !section.starts_with('[') ? findGame(section).game : std::nullopt;
        if (game &&
            (mayHoldScores(section.substr(0, game->begin)) || mayHoldScores(section.substr(game->end))))
            return true;
    }
    return false;
}

} // namespace

Indexer::Indexer(QFile& file, const FileMetadata& metadata, const ReadOptions& options,
                 const IndexFile* earlier, IndexWriter* writer)
    : directory_{.metadata = metadata, .decoding = {.chosen = options.encoding}},
      options_(options),
      earlier_(earlier),
      writer_(writer),
      source_(file, options.encoding, options.stop) {
    directory_.isArchive = source_.isArchive();
}

Indexer::LoadedBatch Indexer::readFirst() {
    auto batch = take();
    return batch ? index(std::move(*batch)) : LoadedBatch();
}

void Indexer::readRest() {
    onAllCores(std::numeric_limits<std::size_t>::max(), [this] {
        while (auto batch = take())
            index(std::move(*batch));
    });
    directory_.stamp = stampOf(digester_.digest());
    if (const auto& error = source_.error(); error && error->fault == FileFault::DamagedArchive)
        directory_.damage = error->detail;
}

std::optional<FileError> Indexer::error() const {
    if (options_.stop.stop_requested())
        return FileError{FileFault::Cancelled};
    if (!batcher_ || !batcher_->overflow())
        return directory_.damage ? std::nullopt : source_.error();
    TextPlace place;
    for (const BatchRow& row : directory_.rows)
        place = placeWithin(place, row.end);
    return FileError{
        FileFault::GameTooLarge, {}, QString::number(placeWithin(place, *batcher_->overflow()).line)};
}

std::optional<Indexer::Batch> Indexer::take() {
    const std::scoped_lock lock(reading_);
    auto text = nextText();
    if (!text)
        return std::nullopt;
    digester_.add(*text);
    const Decoding decoding = source_.decodingFor(*text);
    directory_.guessedEncoding = source_.guessedEncoding();
    if (!directory_.isArchive && directory_.guessedEncoding)
        directory_.decoding.codePage = *directory_.guessedEncoding;
    if (options_.progress)
        options_.progress(static_cast<double>(source_.bytesRead()) /
                          static_cast<double>(std::max(source_.bytesRead(), directory_.metadata.size)));
    return Batch{batchCount_++, std::move(*text), decoding};
}

std::optional<std::string> Indexer::nextText() {
    while (!options_.stop.stop_requested() && !needsWholeReading_ && (batcher_ || beginMember())) {
        auto text = batcher_->next();
        if (batcher_->overflow())
            break;
        if (!text) {
            batcher_.reset();
            continue;
        }
        if (source_.isMemberDamaged()) {
            while (const auto more = batcher_->next())
                *text += *more;
            text = wholeGamesOf(std::move(*text));
        }
        // An archive may have other texts beside its games.
        if (!directory_.isArchive || findGame(*text).game)
            return text;
        if (findGame(*text, BareScores::Anywhere).game)
            needsWholeReading_ = true;
    }
    return std::nullopt;
}

bool Indexer::beginMember() {
    while (source_.nextMember()) {
        if (source_.isBinary())
            continue;
        const bool isUtf16 = source_.evidentEncoding() && source_.evidentEncoding()->isUtf16();
        if ((isUtf16 && !directory_.isArchive) || beginsAsBook(source_)) {
            needsWholeReading_ = true;
            return false;
        }
        directory_.lineEnd = source_.lineEnd();
        directory_.hasByteOrderMark = !directory_.isArchive && source_.hasByteOrderMark();
        if (directory_.hasByteOrderMark)
            digester_.add(byteOrderMark(TextEncoding::utf8()));
        batcher_.emplace([this](std::string& text) { return source_.read(text); }, options_.cache->batchSize);
        return true;
    }
    return false;
}

Indexer::LoadedBatch Indexer::index(Batch batch) {
    // The files of an archive may differ in their encodings, so the index keeps them all in UTF-8.
    if (directory_.isArchive)
        batch.text = std::exchange(batch.decoding, {}).decodeGames(std::move(batch.text));
    const Digest digest = digestOf(batch.text);
    auto indexed = reuseEarlierBatch(digest, batch.decoding);
    if (!indexed) {
        indexed = indexBatch(batch.text, batch.decoding);
        ++parsedBatches_;
    }
    // A file larger than the limit for books is not read into memory for the sake of a few descriptive games.
    if (std::cmp_less_equal(directory_.metadata.size, limits::bookBytes) &&
        hasScoreBesideGames(batch.text, indexed->index))
        needsWholeReading_ = true;
    BatchRow row{.textSize = batch.text.size(),
                 .textDigest = digest,
                 .end = placeAfter({}, batch.text),
                 .eightBitGames = indexed->eightBitGames,
                 .utf8Games = indexed->utf8Games,
                 .indexSize = indexed->index.bytes().size(),
                 .indexDigest = digestOf(indexed->index.bytes())};

    const std::scoped_lock lock(writing_);
    if (writer_) {
        row.indexPosition = writer_->append(indexed->index.bytes());
        row.textPosition = directory_.isArchive ? writer_->append(batch.text) : 0;
    }
    const std::size_t count = std::max(directory_.rows.size(), batch.number + 1);
    directory_.rows.resize(count);
    directory_.rows[batch.number] = row;
    LoadedBatch made{std::move(indexed->index),
                     directory_.isArchive ? std::make_shared<TextStore>(std::move(batch.text)) : nullptr};
    if (!writer_ || !directory_.isArchive) {
        loadedBatches_.resize(count);
        loadedBatches_[batch.number] = made;
    }
    return made;
}

std::optional<IndexedBatch> Indexer::reuseEarlierBatch(Digest digest, const Decoding& decoding) const {
    if (!earlier_ || earlier_->directory().decoding.chosen != options_.encoding)
        return std::nullopt;
    const IndexDirectory& known = earlier_->directory();
    const auto row = std::ranges::find(known.rows, digest, &BatchRow::textDigest);
    if (row == known.rows.end() || (row->eightBitGames > 0 && known.decoding.codePage != decoding.codePage))
        return std::nullopt;
    const auto blockIndex = earlier_->blockIndexOf(*row);
    return blockIndex ? std::optional(IndexedBatch{*blockIndex, row->eightBitGames, row->utf8Games})
                      : std::nullopt;
}

} // namespace adoube
