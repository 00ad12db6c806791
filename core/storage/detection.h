#pragma once

#include "storage/text_encoding.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace adoube {

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// The encoding that a file's first bytes show: by a mark, or by the noughts of UTF-16.
std::optional<TextEncoding> evidentEncoding(std::string_view head);

/// Whether these bytes are a code page's rather than UTF-8 with a flaw or two.
bool isEightBit(std::string_view bytes);

/// Whether any byte is no part of a UTF-8 character.
bool hasStrayByte(std::string_view bytes);

/// The words by which a code page is guessed: those with high bytes, in lines that are not UTF-8. Moves and
/// tag names would drown a language's statistics. So would a name that comes in every game, and each word
/// counts only a few times.
class CodePageSample {
public:
    /// The next bytes of a text. Where they are parted makes no difference.
    void add(std::string_view bytes);
    /// After the last bytes.
    void finish();

    bool isEmpty() const { return words_.empty(); }
    bool isFull() const;
    TextEncoding likeliestCodePage() const;

private:
    void addLines(std::string_view lines);

    std::string pending_;
    std::string words_;
    std::map<std::string, int> repeats_;
};

/// Whether a file that begins so is no text at all. UTF-16 must have been converted.
bool isBinary(std::string_view head);

/// The first that occurs.
LineEnd lineEndOf(std::string_view text);

} // namespace adoube
