#include "storage/indexer.h"

#include "library/parallel.h"
#include "pgn/scanning.h"
#include "storage/transcoding.h"

#include <limits>

namespace adoube {

Indexer::Indexer(QFile& file, IndexDirectory directory, const ReadOptions& options, const IndexFile* earlier,
                 IndexWriter* writer)
    : file_(file),
      directory_(std::move(directory)),
      options_(options),
      earlier_(earlier),
      writer_(writer),
      text_(file, options.encoding),
      batcher_([this](std::string& text) { return text_.read(text); }, options.cache->batchSize) {
    if (directory_.hasByteOrderMark)
        digester_.add(byteOrderMark(TextEncoding::utf8()));
}

Indexer::Held Indexer::readFirst() {
    auto batch = take();
    return batch ? index(std::move(*batch)) : Held();
}

void Indexer::readRest() {
    onAllCores(std::numeric_limits<std::size_t>::max(), [this] {
        while (auto batch = take())
            index(std::move(*batch));
    });
    directory_.stamp = stampOf(digester_.digest());
}

std::optional<FileError> Indexer::error() const {
    if (options_.stop.stop_requested())
        return FileError{FileFault::Cancelled};
    if (!batcher_.overflow())
        return text_.error();
    TextPlace place;
    for (const BatchRow& row : directory_.rows)
        place = placeWithin(place, row.end);
    return FileError{
        FileFault::GameTooLarge, {}, QString::number(placeWithin(place, *batcher_.overflow()).line)};
}

std::optional<Indexer::Batch> Indexer::take() {
    const std::scoped_lock lock(reading_);
    auto text = options_.stop.stop_requested() ? std::nullopt : batcher_.next();
    if (!text)
        return std::nullopt;
    digester_.add(*text);
    weighCodePage(*text);
    if (options_.progress)
        options_.progress(static_cast<double>(file_.pos()) /
                          static_cast<double>(std::max(file_.pos(), directory_.marks.size)));
    // An archive's text is in UTF-8 by now.
    return Batch{batchCount_++, std::move(*text), directory_.isArchive ? Decoding() : directory_.decoding};
}

void Indexer::weighCodePage(std::string_view text) {
    if (!isGuessing_)
        return;
    const std::string lines = eightBitLinesOf(text);
    if (lines.empty())
        return;
    const bool hadGuess = !sample_.empty();
    sample_ += lines;
    // A stray sign or two, such as an ellipsis, fits every page. Letters settle it.
    constexpr std::size_t mostSampled = 1 << 16;
    const auto isLetter = [](char byte) { return static_cast<unsigned char>(byte) >= 0xc0; };
    isGuessing_ = std::ranges::count_if(sample_, isLetter) < 3 && sample_.size() < mostSampled;
    const TextEncoding guess = guessCodePage(sample_);
    if (std::exchange(directory_.decoding.codePage, guess) != guess && hadGuess)
        hasRevisedCodePage_ = true;
}

Indexer::Held Indexer::index(Batch batch) {
    const Digest digest = digestOf(batch.text);
    auto indexed = recall(digest, batch.decoding);
    if (!indexed)
        indexed = indexBatch(batch.text, batch.decoding);
    BatchRow row{.textSize = batch.text.size(),
                 .textDigest = digest,
                 .end = placeAfter({}, batch.text),
                 .eightBitGames = indexed->eightBitGames,
                 .utf8Games = indexed->utf8Games,
                 .segmentSize = indexed->index.bytes().size(),
                 .segmentDigest = digestOf(indexed->index.bytes())};

    const std::scoped_lock lock(writing_);
    if (writer_) {
        row.segmentPosition = writer_->append(indexed->index.bytes());
        row.textPosition = directory_.isArchive ? writer_->append(batch.text) : 0;
    }
    const std::size_t count = std::max(directory_.rows.size(), batch.number + 1);
    directory_.rows.resize(count);
    directory_.rows[batch.number] = row;
    Held made{std::move(indexed->index),
              directory_.isArchive ? std::make_shared<TextStore>(std::move(batch.text)) : nullptr};
    if (!writer_) {
        held_.resize(count);
        held_[batch.number] = made;
    }
    return made;
}

std::optional<IndexedBatch> Indexer::recall(Digest digest, const Decoding& decoding) const {
    if (!earlier_ || earlier_->directory().decoding.chosen != options_.encoding)
        return std::nullopt;
    const IndexDirectory& known = earlier_->directory();
    const auto row = std::ranges::find(known.rows, digest, &BatchRow::textDigest);
    if (row == known.rows.end() || (row->eightBitGames > 0 && known.decoding.codePage != decoding.codePage))
        return std::nullopt;
    const auto segment = earlier_->segmentOf(*row);
    return segment ? std::optional(IndexedBatch{*segment, row->eightBitGames, row->utf8Games}) : std::nullopt;
}

} // namespace adoube
