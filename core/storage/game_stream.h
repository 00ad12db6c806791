#pragma once

#include "storage/game_source.h"
#include "storage/text_source.h"

#include <QFile>

#include <deque>

namespace adoube {

/// The path that stands for standard input, on every system.
inline constexpr QLatin1String standardInputPath("/dev/stdin");

/// Opens the file read-only. Returns the error, or none on success.
std::optional<FileError> openForReading(QFile& file);

/// Reads the games of a file or an archive one at a time, in memory that does not grow with the file. Only a
/// text in descriptive notation is held whole. The device must be open, and outlive the stream.
class GameStream {
public:
    /// `encoding` overrides detection. `stop` only cuts short the sampling for a code page.
    explicit GameStream(QIODevice& device, std::optional<TextEncoding> encoding = std::nullopt,
                        std::stop_token stop = {});

    /// The next game, or none at the end, when error() should be checked. The result's fileEncoding is just
    /// that game's encoding, since the file's is not known yet.
    std::optional<GameSource> next();
    /// Why the games ended early, or why there were none. The error has no path.
    std::optional<FileError> error() const;

    bool isArchive() const { return source_.isArchive(); }
    /// Whether any game so far was in descriptive notation.
    bool hasFoundBook() const { return foundBook_; }
    /// The name of the current file within an archive, or empty.
    const QString& memberName() const { return source_.memberName(); }
    /// The current member's encoding: the chosen or marked one, or else that of most non-ASCII games so far.
    TextEncoding encoding() const;
    /// The first code page that had to be guessed, if any.
    std::optional<TextEncoding> guessedEncoding() const { return source_.guessedEncoding(); }
    bool hasByteOrderMark() const { return source_.hasByteOrderMark(); }
    LineEnd lineEnd() const { return source_.lineEnd(); }
    /// The stamp of the bytes read so far from a pipe. It is empty for any other device.
    FileStamp pipeStamp() const { return source_.pipeStamp(); }

private:
    void beginMember();
    bool takeAsBook();
    void take(GameSection section);
    /// Queues the descriptive games in some text between PGN games. Returns false if there are none.
    bool takeScores(std::string_view held, TextPlace place);
    void endMember();

    TextSource source_;
    std::optional<GameSplitter> splitter_;
    std::deque<GameSource> found_; ///< These games have not been returned by next() yet.
    TextEncoding codePage_;
    std::int64_t eightBitLead_ = 0; ///< The member's code-page games minus its non-ASCII UTF-8 games.
    std::optional<FileError> error_;
    bool foundGame_ = false;
    bool foundBook_ = false;
    bool foundOtherText_ = false;
};

/// The encoding in which a plain file with these bytes is read and saved.
TextEncoding encodingOfFile(std::string_view bytes);

} // namespace adoube
