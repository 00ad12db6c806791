#include "notation/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace adoube::utf8 {
namespace {

Character strayByte(unsigned char byte) {
    constexpr std::u32string_view from0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    return {byte < 0xa0 ? from0x80[byte - 0x80U] : byte, 1};
}

} // namespace

Character firstBeyondAscii(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size())
        return strayByte(lead);
    char32_t code = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!isContinuation(byte))
            return strayByte(lead);
        code = code << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
    if (code < smallest[length - 2] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return strayByte(lead);
    return {code, length};
}

void append(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xff80U >> following | code >> (6 * following));
    while (following-- > 0)
        text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3fU));
}

bool isAscii(std::string_view text) {
    // The loop has no early exit, so that the compiler can vectorise it.
    unsigned char all = 0;
    for (const char byte : text)
        all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

std::string repaired(std::string_view bytes) {
    if (isAscii(bytes))
        return std::string(bytes);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Character character = first(bytes);
        append(text, character.code);
        bytes.remove_prefix(character.length);
    }
    return text;
}

} // namespace adoube::utf8
