#pragma once

#include "storage/detection.h"
#include "storage/game_source.h"
#include "storage/unpacker.h"

#include <QFile>

#include <deque>

namespace adoube {

std::optional<FileError> openForReading(QFile& file);

/// The games of a file or an archive, one at a time, in memory that does not grow with the file.
/// Only a text in descriptive notation is held whole.
class GameStream {
public:
    /// `encoding` overrides detection.
    explicit GameStream(QIODevice& device, std::optional<TextEncoding> encoding = std::nullopt);

    /// None at the end; then ask error(). A source's fileEncoding is as yet only its own.
    std::optional<GameSource> next();
    /// Why the games stopped short, or why there were none. Without a path.
    std::optional<FileError> error() const;

    bool isArchive() const { return unpacker_.isArchive(); }
    const QString& memberName() const { return unpacker_.memberName(); }
    /// That of most games so far, among those that show one.
    TextEncoding encoding() const;
    bool hasByteOrderMark() const { return member_.hasMark; }
    LineEnd lineEnd() const { return member_.lineEnd; }

private:
    struct Member {
        std::optional<TextEncoding> evident; ///< from the override or the first bytes
        std::optional<TextEncoding> codePage;
        std::string unconverted; ///< UTF-16
        std::string head;        ///< read to judge the file, and not yet split
        bool hasMark = false;
        bool isExhausted = false; ///< all that is left is in `head`
        LineEnd lineEnd = LineEnd::Lf;
        std::int64_t eightBitLead = 0; ///< over the games in UTF-8
    };

    void beginMember();
    bool supply(std::string& held);
    /// False if the member ends sooner.
    bool readAhead(std::size_t size);
    bool takeAsBook();
    TextEncoding encodingOf(const GameSection& section);

    Unpacker unpacker_;
    std::optional<TextEncoding> override_;
    Member member_;
    std::optional<GameSplitter> splitter_;
    std::deque<GameSource> scores_; ///< of a book, not yet handed out
    std::optional<FileError> error_;
    bool foundGame_ = false;
    bool foundOtherText_ = false;
};

} // namespace adoube
