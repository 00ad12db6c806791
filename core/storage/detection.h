#pragma once

#include "storage/text_encoding.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// These functions guess a text file's encoding and line ends from its bytes. `head` is a file's first bytes.

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// The encoding shown by a byte order mark or by the zero bytes of UTF-16. None if there is neither.
std::optional<TextEncoding> evidentEncoding(std::string_view head);

/// Whether the bytes are in a code page: they have more invalid UTF-8 bytes than valid multi-byte characters.
bool isEightBit(std::string_view bytes);

/// Whether any byte is not part of a valid UTF-8 character.
bool hasStrayByte(std::string_view bytes);

/// Collects the words from which a code page is guessed: the non-ASCII words of lines that are not UTF-8.
/// Moves and tag names are left out, and a repeated word counts only a few times, because they would distort
/// the letter statistics of the language.
class CodePageSample {
public:
    /// Adds the next bytes of the text. It does not matter how the text is split between calls.
    void add(std::string_view bytes);
    /// Samples the bytes that are still buffered. Call it after the last add().
    void finish();

    bool isEmpty() const { return words_.empty(); }
    /// Whether the sample is so large that further bytes are ignored.
    bool isFull() const;
    /// The best guess, which is Windows-1252 if there is little evidence.
    TextEncoding likeliestCodePage() const;

private:
    void addLines(std::string_view lines);

    std::string pending_;
    std::string words_;
    std::map<std::string, int> repeats_;
};

/// Whether the file has too many control characters to be text. UTF-16 must be converted first.
bool isBinary(std::string_view head);

/// The kind of the first line end in the text, or Lf if there is none.
LineEnd lineEndOf(std::string_view text);

} // namespace adoube
