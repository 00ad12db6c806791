#pragma once

#include "pgn/problem.h"

#include <string_view>

/// Small steps through text, shared by the parts of the reader.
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

/// Up to the first line end.
std::string_view firstLine(std::string_view text);
/// The length of the blanks with which `text` begins, short of any line end.
std::size_t blanksLength(std::string_view text);
/// The length of the first line end and the blanks before it; 0 if anything else comes first.
std::size_t emptyLineLength(std::string_view text);
/// The same for as many such lines as follow each other.
std::size_t emptyLinesLength(std::string_view text);
TextPlace placeAfter(TextPlace start, std::string_view text);

/// Where `inner` lies in a file, if it was counted in a text that begins at `start`.
constexpr TextPlace placeWithin(TextPlace start, TextPlace inner) {
    return {start.line + inner.line - 1, inner.line == 1 ? start.column + inner.column - 1 : inner.column};
}

} // namespace adoube
