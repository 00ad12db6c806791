#pragma once

#include "storage/game_source.h"
#include "storage/text_source.h"

#include <QFile>

#include <deque>

namespace adoube {

std::optional<FileError> openForReading(QFile& file);

/// The games of a file or an archive, one at a time, in memory that does not grow with the file.
/// Only a text in descriptive notation is held whole.
class GameStream {
public:
    /// `encoding` overrides detection.
    explicit GameStream(QIODevice& device, std::optional<TextEncoding> encoding = std::nullopt,
                        std::stop_token stop = {});

    /// None at the end; then ask error(). A source's fileEncoding is as yet only its own.
    std::optional<GameSource> next();
    /// Why the games stopped short, or why there were none. Without a path.
    std::optional<FileError> error() const;

    bool isArchive() const { return source_.isArchive(); }
    /// Whether any game so far was in descriptive notation.
    bool hasFoundBook() const { return foundBook_; }
    const QString& memberName() const { return source_.memberName(); }
    /// That of most games so far, among those that show one.
    TextEncoding encoding() const;
    std::optional<TextEncoding> guessedEncoding() const { return source_.guessedEncoding(); }
    bool hasByteOrderMark() const { return source_.hasByteOrderMark(); }
    LineEnd lineEnd() const { return source_.lineEnd(); }
    FileStamp pipeStamp() const { return source_.pipeStamp(); }

private:
    void beginMember();
    bool takeAsBook();
    void take(GameSection section);
    /// False if this text beside a game has no score in descriptive notation.
    bool takeScores(std::string_view held, TextPlace place);
    void endMember();

    TextSource source_;
    std::optional<GameSplitter> splitter_;
    std::deque<GameSource> found_; ///< and not yet handed out
    TextEncoding codePage_;
    std::int64_t eightBitLead_ = 0; ///< over the member's games in UTF-8
    std::optional<FileError> error_;
    bool foundGame_ = false;
    bool foundBook_ = false;
    bool foundOtherText_ = false;
};

/// The encoding in which a plain file with these bytes is read and saved.
TextEncoding encodingOfFile(std::string_view bytes);

} // namespace adoube
