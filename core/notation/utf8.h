#pragma once

#include <string>
#include <string_view>

/// Helpers that read and write UTF-8, and that tolerate invalid bytes.
namespace adoube::utf8 {

/// One decoded character: its Unicode code point and the space that it took in the text.
struct Character {
    char32_t code = 0;
    std::size_t length = 0; ///< The length in bytes.

    /// Whether this is a byte that is not valid UTF-8. Its code is then the byte's meaning in Windows-1252,
    /// the likeliest source.
    bool isStray() const { return length == 1 && code >= 0x80; }
};

/// The slow path of first(), for a text whose first byte is not ASCII.
Character firstBeyondAscii(std::string_view text);

/// Decodes the first character. Its length is 0 if the text is empty.
inline Character first(std::string_view text) {
    if (text.empty())
        return {};
    const auto byte = static_cast<unsigned char>(text.front());
    return byte < 0x80 ? Character{byte, 1} : firstBeyondAscii(text);
}

constexpr bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// Appends the code point to `text` in UTF-8.
void append(std::string& text, char32_t code);
bool isAscii(std::string_view text);
/// The text as valid UTF-8. Each invalid byte is read as Windows-1252.
std::string repaired(std::string_view bytes);

/// Whether the character is a space of any width, a line end, or a character that prints nothing.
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
