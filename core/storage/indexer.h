#pragma once

#include "pgn/batcher.h"
#include "storage/file_text.h"
#include "storage/game_file.h"
#include "storage/index_file.h"

namespace adoube {

/// One pass over a file, on all cores. A batch that an earlier index knows by its digest is not read again.
class Indexer {
public:
    /// A batch that could not go to the cache.
    struct Held {
        std::optional<Segment> segment;
        std::shared_ptr<TextStore> text; ///< for an archive
    };

    /// `directory` has what the file's first bytes show. Without a writer, the batches are held in memory.
    Indexer(QFile& file, IndexDirectory directory, const ReadOptions& options, const IndexFile* earlier,
            IndexWriter* writer);

    /// Instead of guessing it.
    void useCodePage(TextEncoding codePage) {
        directory_.decoding.codePage = codePage;
        isGuessing_ = false;
    }

    /// Indexes the first batch alone, and returns it whether or not there is a writer.
    Held readFirst();
    void readRest();

    const IndexDirectory& directory() const { return directory_; }
    const std::vector<Held>& held() const { return held_; }
    /// Without a path.
    std::optional<FileError> error() const;
    /// Whether later text overturned the guess by which earlier batches were decoded.
    bool hasRevisedCodePage() const { return hasRevisedCodePage_; }
    bool foundBook() const { return text_.holdsBook(); }

private:
    struct Batch {
        std::size_t number = 0;
        std::string text;
        Decoding decoding;
    };

    std::optional<Batch> take();
    void weighCodePage(std::string_view text);
    Held index(Batch batch);
    std::optional<IndexedBatch> recall(Digest digest, const Decoding& decoding) const;

    QFile& file_;
    IndexDirectory directory_;
    const ReadOptions& options_;
    const IndexFile* earlier_;
    IndexWriter* writer_;
    FileText text_;
    GameBatcher batcher_;
    Digester digester_;
    std::string sample_; ///< of the lines in a code page
    bool isGuessing_ = true;
    bool hasRevisedCodePage_ = false;
    std::size_t batchCount_ = 0;
    std::vector<Held> held_;
    std::mutex reading_;
    std::mutex writing_;
};

} // namespace adoube
