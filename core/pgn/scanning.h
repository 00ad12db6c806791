#pragma once

#include "pgn/problem.h"

#include <string_view>

/// Helpers for lines, blanks and positions in text, shared by the parts of the PGN reader. Lengths are in
/// bytes.
namespace adoube {

constexpr bool isLineEndByte(char byte) {
    return byte == '\n' || byte == '\r';
}

/// Whether the byte at `index` is the last of a line end: LF, CR LF, CR, or the CR CR LF of a double
/// conversion.
constexpr bool endsLine(std::string_view text, std::size_t index) {
    if (text[index] != '\r')
        return text[index] == '\n';
    return !text.substr(index).starts_with("\r\n") && !text.substr(index).starts_with("\r\r\n");
}

/// The text up to, but not including, the first line end.
std::string_view firstLine(std::string_view text);
/// The length of the blanks with which `text` begins, stopping at a line end.
std::size_t blanksLength(std::string_view text);
/// The length of the first line, including its line end, if it holds only blanks. Otherwise 0.
std::size_t emptyLineLength(std::string_view text);
/// The total length of the empty lines with which `text` begins.
std::size_t emptyLinesLength(std::string_view text);
/// The line and column just after `text`, if it begins at `start`.
TextPlace placeAfter(TextPlace start, std::string_view text);

/// Converts `inner`, a place within a text that begins at `start` in a file, to a place in that file.
constexpr TextPlace placeWithin(TextPlace start, TextPlace inner) {
    return {start.line + inner.line - 1, inner.line == 1 ? start.column + inner.column - 1 : inner.column};
}

} // namespace adoube
