#pragma once

#include "storage/text_encoding.h"

#include <optional>
#include <string_view>

namespace adoube {

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// The encoding that a file's first bytes show: by a mark, or by the noughts of UTF-16.
std::optional<TextEncoding> evidentEncoding(std::string_view head);

/// Whether these bytes are a code page's rather than UTF-8 with a flaw or two.
bool isEightBit(std::string_view bytes);

/// The likeliest code page of the lines that are not UTF-8.
TextEncoding guessCodePage(std::string_view bytes);

/// Whether a file that begins so is no text at all. UTF-16 must have been converted.
bool isBinary(std::string_view head);

/// The first that occurs.
LineEnd lineEndOf(std::string_view text);

} // namespace adoube
