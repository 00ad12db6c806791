#include "pgn/tag_pair.h"

#include "notation/ascii.h"
#include "notation/utf8.h"
#include "pgn/scanning.h"

#include <algorithm>
#include <array>

namespace adoube {
namespace {

constexpr std::size_t longestTagName = 255;

bool isNameByte(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_' || byte == '-' || byte == '.' ||
           byte == ':' || byte == '+' || byte == '#' || byte == '=';
}

bool isQuote(char32_t code) {
    return code == '"' || code == '\'' || (code >= U'‘' && code <= U'‟') || code == U'«' || code == U'»' ||
           code == U'″';
}

struct ValueEnd {
    std::size_t value = 0;
    std::size_t pair = 0;
};

enum class Backslash : std::uint8_t { Escapes, Plain };
enum class Closer : std::uint8_t { PlainQuote, AnyQuote };

/// The first quote on the line that a bracket follows.
std::optional<ValueEnd> findValueEnd(std::string_view text, Backslash backslash, Closer closer) {
    for (std::size_t at = 0; at < text.size() && !isLineEndByte(text[at]);) {
        if (backslash == Backslash::Escapes &&
            (text.substr(at, 2) == "\\\"" || text.substr(at, 2) == "\\\\")) {
            at += 2;
            continue;
        }
        const utf8::Character character = utf8::first(text.substr(at));
        const std::size_t next = at + character.length;
        if (closer == Closer::AnyQuote ? isQuote(character.code) : character.code == '"') {
            const std::size_t bracket = next + blanksLength(text.substr(next));
            if (text.substr(bracket).starts_with(']'))
                return ValueEnd{at, bracket + 1};
        }
        at = next;
    }
    return std::nullopt;
}

std::optional<ValueEnd> findWrappedValueEnd(std::string_view text) {
    const std::size_t firstLength = firstLine(text).size();
    const std::size_t second = firstLength + emptyLineLength(text.substr(firstLength));
    const auto end = findValueEnd(text.substr(second), Backslash::Escapes, Closer::AnyQuote);
    if (!end || text.substr(second, end->value).find('[') != std::string_view::npos)
        return std::nullopt;
    return ValueEnd{second + end->value, second + end->pair};
}

/// `text` follows the opening quote.
TagPair quotedPair(std::string_view text, char32_t quote) {
    auto end = findValueEnd(text, Backslash::Escapes, quote == '"' ? Closer::PlainQuote : Closer::AnyQuote);
    if (!end && quote == '"' && !findValueEnd(text, Backslash::Plain, Closer::PlainQuote))
        end = findValueEnd(text, Backslash::Escapes, Closer::AnyQuote);
    if (!end)
        end = findWrappedValueEnd(text);
    if (end)
        return {.value = text.substr(0, end->value), .length = end->pair};
    if (const auto unescaped = findValueEnd(text, Backslash::Plain, Closer::AnyQuote))
        return {.value = text.substr(0, unescaped->value), .length = unescaped->pair, .isClosed = false};
    const std::string_view line = firstLine(text);
    return {.value = line.substr(0, line.find_last_not_of("]\" \t") + 1),
            .length = line.size(),
            .isClosed = false};
}

/// Without quotes, only the line's end tells a tag from any other words in brackets.
std::optional<TagPair> unquotedPair(std::string_view text) {
    const std::size_t bracket = text.find_first_of("[]\r\n");
    if (bracket == std::string_view::npos || text[bracket] != ']')
        return std::nullopt;
    const std::string_view rest = text.substr(bracket + 1);
    if (blanksLength(rest) < rest.size() && emptyLineLength(rest) == 0)
        return std::nullopt;
    return TagPair{
        .value = ascii::trimmed(text.substr(0, bracket)), .length = bracket + 1, .isQuoted = false};
}

} // namespace

Tag TagPair::tag() const {
    Tag made{std::string(chessTagName(name).value_or(name)), {}};
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value.substr(i, 2) == "\\\"" || value.substr(i, 2) == "\\\\")
            made.value += value[++i];
        else if (static_cast<unsigned char>(value[i]) >= ' ')
            made.value += value[i];
        else if (!made.value.ends_with(' '))
            made.value += ' ';
    }
    return made;
}

std::optional<TagPair> leadingTag(std::string_view text) {
    if (!text.starts_with('['))
        return std::nullopt;
    const std::size_t nameStart = 1 + blanksLength(text.substr(1));
    const std::string_view head = text.substr(nameStart, longestTagName);
    const std::string_view name(head.begin(), std::ranges::find_if_not(head, isNameByte));
    if (name.empty())
        return std::nullopt;
    std::size_t valueStart = nameStart + name.size();
    valueStart += emptyLineLength(text.substr(valueStart));
    valueStart += blanksLength(text.substr(valueStart));

    std::optional<TagPair> pair;
    const utf8::Character quote = utf8::first(text.substr(valueStart));
    if (isQuote(quote.code) && (quote.code != '\'' || chessTagName(name))) {
        valueStart += quote.length;
        pair = quotedPair(text.substr(valueStart), quote.code);
    } else if (chessTagName(name)) {
        pair = unquotedPair(text.substr(valueStart));
    }
    if (pair) {
        pair->name = name;
        pair->length += valueStart;
    }
    return pair;
}

std::optional<std::string_view> chessTagName(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant", "ECO",
         "WhiteElo", "BlackElo", "TimeControl", "PlyCount"});
    for (const std::string_view known : names) {
        if (std::ranges::equal(known, name, {}, ascii::toLower, ascii::toLower))
            return known;
    }
    return std::nullopt;
}

std::string writeTag(const Tag& tag) {
    std::string text = tag.name.empty() ? "[_" : "[";
    for (const char byte : std::string_view(tag.name).substr(0, longestTagName))
        text += isNameByte(byte) ? byte : '_';
    text += " \"";
    for (const char byte : tag.value) {
        if (byte == '"' || byte == '\\')
            text += '\\';
        text += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return text + "\"]\n";
}

} // namespace adoube
