#include "pgn/scanning.h"

#include "notation/utf8.h"

#include <algorithm>
#include <functional>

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

std::size_t emptyLinesLength(std::string_view text) {
    std::size_t length = 0;
    while (const std::size_t line = emptyLineLength(text.substr(length)))
        length += line;
    return length;
}

TextPlace placeAfter(TextPlace start, std::string_view text) {
    std::size_t lastLine = text.size();
    while (lastLine > 0 && !isLineEndByte(text[lastLine - 1]))
        --lastLine;
    const std::int64_t columns =
        std::ranges::count_if(text.substr(lastLine), std::not_fn(utf8::isContinuation));
    if (lastLine == 0)
        return {start.line, start.column + columns};
    // The loop has no branches, so that the compiler can vectorise it. Only a CR that no LF follows needs a
    // closer look.
    const auto is = [text](std::size_t i, char byte) { return text[i] == byte ? 1U : 0U; };
    unsigned lineEnds = is(lastLine - 1, '\n') | is(lastLine - 1, '\r');
    unsigned loneReturns = 0;
    for (std::size_t i = 0; i + 1 < lastLine; ++i) {
        lineEnds += is(i, '\n');
        loneReturns += is(i, '\r') & (is(i + 1, '\n') ^ 1U);
    }
    for (std::size_t i = 0; loneReturns > 0 && i + 1 < lastLine; ++i)
        lineEnds += text[i] == '\r' && endsLine(text, i) ? 1U : 0U;
    return {start.line + lineEnds, 1 + columns};
}

} // namespace adoube
