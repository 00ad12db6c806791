#include "storage/decoding.h"

#include "pgn/splitter.h"
#include "storage/detection.h"
#include "storage/transcoding.h"

namespace adoube {

TextEncoding Decoding::of(std::string_view section) const {
    if (chosen)
        return *chosen;
    return isEightBit(section) ? codePage : TextEncoding::utf8();
}

std::string Decoding::decodeGames(std::string held) const {
    if (chosen)
        return decode(held, *chosen);
    if (!hasStrayByte(held))
        return held;
    std::string text;
    GameSplitter splitter([&held](std::string& bytes) {
        bytes += held;
        return false;
    });
    while (const auto section = splitter.next()) {
        const std::string bytes = section->before + section->text + section->after;
        text += decode(bytes, of(bytes));
    }
    return text + decode(splitter.ahead(), of(splitter.ahead()));
}

} // namespace adoube
