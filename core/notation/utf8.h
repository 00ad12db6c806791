#pragma once

#include <string>
#include <string_view>

namespace adoube::utf8 {

struct Character {
    char32_t code = 0;
    std::size_t length = 0; ///< in bytes

    /// A byte that is not UTF-8. Its code is what Windows-1252, the likeliest source, means by it.
    bool isStray() const { return length == 1 && code >= 0x80; }
};

Character firstBeyondAscii(std::string_view text);

/// Of length 0 if the text is empty.
inline Character first(std::string_view text) {
    if (text.empty())
        return {};
    const auto byte = static_cast<unsigned char>(text.front());
    return byte < 0x80 ? Character{byte, 1} : firstBeyondAscii(text);
}

constexpr bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

void append(std::string& text, char32_t code);
bool isAscii(std::string_view text);
/// Valid UTF-8, whatever the bytes.
std::string repaired(std::string_view bytes);

/// Blanks of every width, and the characters that print nothing.
constexpr bool isBlank(char32_t code) {
    if (code < 0x7f)
        return code <= ' ';
    return code <= 0xa0 || code == 0xad || (code >= 0x2000 && code <= 0x200f) ||
           (code >= 0x2028 && code <= 0x202f) || (code >= 0x205f && code <= 0x2069) || code == 0x3000 ||
           code == 0xfeff;
}

constexpr bool isDash(char32_t code) {
    return code == '-' || (code >= U'‐' && code <= U'―') || code == U'−';
}

} // namespace adoube::utf8
