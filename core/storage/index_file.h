#pragma once

#include "storage/detection.h"
#include "storage/file_stamp.h"
#include "storage/game_block.h"

#include <QTemporaryFile>

/// An index on disk: the segments of a file's batches, for an archive their text too, and last a directory.
/// Every part has a digest, so a damaged index is only a missing one.
namespace adoube {

/// Changes with any write to a file, even one that puts its date back.
struct FileMarks {
    qint64 size = 0;
    qint64 modified = 0;
    qint64 changed = 0;

    static FileMarks of(const QFileDevice& file);
    bool operator==(const FileMarks&) const = default;
};

struct BatchRow {
    std::uint64_t textSize = 0;
    Digest textDigest{};
    std::uint64_t textPosition = 0; ///< in the index, for an archive
    TextPlace end;                  ///< counted from the batch's start
    std::uint32_t eightBitGames = 0;
    std::uint32_t utf8Games = 0;
    std::uint64_t segmentPosition = 0;
    std::uint64_t segmentSize = 0;
    Digest segmentDigest{};
};

struct IndexDirectory {
    FileMarks marks;
    FileStamp stamp;
    bool isArchive = false;
    bool hasByteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf;
    Decoding decoding;
    std::vector<BatchRow> rows;
    std::optional<TextEncoding> guessedEncoding;
    std::optional<QString> damage; ///< of an archive
};

/// Reads an index. Each segment is copied into memory and then checked, since a file that is mapped would
/// change under a search, or end the program, if another program wrote to it.
class IndexFile {
public:
    /// Marks it as used. None if it is missing, cut short or of another edition.
    static std::optional<IndexFile> open(const QString& path);

    const IndexDirectory& directory() const { return directory_; }
    /// None if it is damaged.
    std::optional<BlockIndex> segmentOf(const BatchRow& row) const;
    /// For an archive.
    bool hasTextOf(const BatchRow& row) const;
    /// Where that text is fetched from.
    const std::shared_ptr<TextStore>& store() const { return store_; }

private:
    std::optional<std::string> checked(std::uint64_t position, std::uint64_t size, Digest digest) const;

    std::shared_ptr<TextStore> store_;
    std::uint64_t size_ = 0;
    IndexDirectory directory_;
};

/// Writes an index that nobody sees until it is whole.
class IndexWriter {
public:
    explicit IndexWriter(const QString& path);

    /// Returns their position.
    std::uint64_t append(std::string_view bytes);
    bool hasFailed() const { return hasFailed_; }
    bool publish(const IndexDirectory& directory);

private:
    QString path_;
    QTemporaryFile draft_;
    std::uint64_t size_ = 0;
    bool hasFailed_ = false;
};

} // namespace adoube
