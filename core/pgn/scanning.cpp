#include "pgn/scanning.h"

#include "notation/utf8.h"

#include <algorithm>

namespace adoube {

std::string_view firstLine(std::string_view text) {
    return {text.begin(), std::ranges::find_if(text, isLineEndByte)};
}

std::size_t blanksLength(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && !isLineEndByte(text[length])) {
        const utf8::Character character = utf8::first(text.substr(length));
        if (!utf8::isBlank(character.code))
            break;
        length += character.length;
    }
    return length;
}

std::size_t emptyLineLength(std::string_view text) {
    for (std::size_t i = blanksLength(text); i < text.size() && isLineEndByte(text[i]); ++i) {
        if (endsLine(text, i))
            return i + 1;
    }
    return 0;
}

TextPlace placeAfter(TextPlace start, std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (endsLine(text, i))
            start = {start.line + 1, 1};
        else if (!utf8::isContinuation(text[i]))
            ++start.column;
    }
    return start;
}

} // namespace adoube
