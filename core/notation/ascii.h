#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text helpers that, unlike <cctype>, ignore the locale and leave the bytes of UTF-8 alone.
namespace adoube::ascii {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The runs of text between white space.
std::vector<std::string_view> words(std::string_view text);
/// The parts of the text between separators, including empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Reads the whole of `text` as a number. None if anything is left over or the number does not fit the type.
template <typename Number = int>
std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace adoube::ascii
