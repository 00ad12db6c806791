#pragma once

#include "pgn/batcher.h"
#include "storage/game_file.h"
#include "storage/index_file.h"
#include "storage/text_source.h"

namespace adoube {

/// One pass over a file, on all cores. A batch that an earlier index knows by its digest is not read again.
class Indexer {
public:
    /// A batch in memory.
    struct Held {
        std::optional<BlockIndex> segment;
        std::shared_ptr<TextStore> text; ///< for an archive
    };

    /// The batches are held in memory, except those of an archive that go to a writer.
    Indexer(QFile& file, const FileMarks& marks, const ReadOptions& options, const IndexFile* earlier,
            IndexWriter* writer);

    /// Indexes the first batch alone, and returns it whether or not there is a writer.
    Held readFirst();
    void readRest();

    const IndexDirectory& directory() const { return directory_; }
    const std::vector<Held>& held() const { return held_; }
    /// Without a path. The damage of an archive is no error, and is noted in the directory.
    std::optional<FileError> error() const;
    /// Whether the file has turned out to hold what no index can, such as a score in descriptive notation.
    bool needsWholeReading() const { return needsWholeReading_; }
    /// How many batches the earlier index did not know.
    std::size_t parsedBatches() const { return parsedBatches_; }

private:
    struct Batch {
        std::size_t number = 0;
        std::string text;
        Decoding decoding;
    };

    std::optional<Batch> take();
    std::optional<std::string> nextText();
    bool beginMember();
    Held index(Batch batch);
    std::optional<IndexedBatch> recall(Digest digest, const Decoding& decoding) const;

    IndexDirectory directory_;
    const ReadOptions& options_;
    const IndexFile* earlier_;
    IndexWriter* writer_;
    TextSource source_;
    std::optional<GameBatcher> batcher_; ///< of the present member
    Digester digester_;
    std::atomic<bool> needsWholeReading_ = false;
    std::atomic<std::size_t> parsedBatches_ = 0;
    std::size_t batchCount_ = 0;
    std::vector<Held> held_;
    std::mutex reading_;
    std::mutex writing_;
};

} // namespace adoube
