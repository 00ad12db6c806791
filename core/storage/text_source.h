#pragma once

#include "storage/decoding.h"
#include "storage/detection.h"
#include "storage/unpacker.h"

#include <stop_token>

namespace adoube {

/// Unpacks a file and settles its encoding, for small, indexed and archived files alike. Nothing else guesses
/// a code page. It does so once for each file or archive member, from its first 64 kB of words that are not
/// UTF-8, wherever they lie. A pipe cannot be read twice, and is judged by what has arrived.
class TextSource {
public:
    /// `chosen` overrides detection. `stop` ends a search for words early.
    TextSource(QIODevice& device, std::optional<TextEncoding> chosen, std::stop_token stop = {});

    /// Goes on to the next file of an archive, or the first or only one. False after the last.
    bool nextMember();
    /// Appends more of its bytes as they are held: without a mark, and UTF-16 as UTF-8. False at its end.
    bool read(std::string& held);
    /// That much of what read() will give, or less at the end. It lasts until the next read() or peek().
    std::string_view peek(std::size_t size);

    /// For some bytes of the present member.
    Decoding decodingFor(std::string_view held);
    /// The first code page that had to be guessed.
    std::optional<TextEncoding> guessedEncoding() const { return firstGuess_; }
    /// What was chosen, or what the member's first bytes show.
    std::optional<TextEncoding> evidentEncoding() const { return member_.evident; }
    bool hasByteOrderMark() const { return member_.hasMark; }
    LineEnd lineEnd() const { return member_.lineEnd; }
    bool isBinary() const { return member_.isBinary; }

    bool isArchive() const { return unpacker_.isArchive(); }
    const QString& memberName() const { return unpacker_.memberName(); }
    bool isMemberDamaged() const { return unpacker_.isMemberDamaged(); }
    const std::optional<FileError>& error() const { return unpacker_.error(); }
    qint64 bytesRead() const { return unpacker_.bytesRead(); }
    FileStamp pipeStamp() const { return unpacker_.pipeStamp(); }

private:
    struct Member {
        std::optional<TextEncoding> evident;
        std::optional<TextEncoding> codePage;
        CodePageSample sample;
        std::string unconverted; ///< from the unpacker
        std::string ahead;       ///< held, and not yet read
        LineEnd lineEnd = LineEnd::Lf;
        bool hasMark = false;
        bool isBinary = false;
        bool isExhausted = false; ///< all that is left is in `ahead`
    };

    bool isUtf16() const { return member_.evident && member_.evident->isUtf16(); }
    void unpackMore();
    void sampleMember();

    QIODevice& device_;
    qint64 start_;
    std::optional<TextEncoding> chosen_;
    std::stop_token stop_;
    Unpacker unpacker_;
    std::size_t memberCount_ = 0;
    Member member_;
    /// Reads a member a second time for its words. It only moves on, so no member is unpacked more than
    /// twice.
    std::optional<Unpacker> sampler_;
    std::size_t sampledCount_ = 0;
    std::optional<TextEncoding> firstGuess_;
};

} // namespace adoube
