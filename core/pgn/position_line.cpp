#include "pgn/position_line.h"

#include "notation/ascii.h"
#include "pgn/scanning.h"
#include "pgn/token_shapes.h"

#include <algorithm>

namespace adoube {
namespace {

/// Whether the word looks like a FEN's placement field. One wrong letter, or one rank too few or too many, is
/// allowed.
bool resemblesPlacement(std::string_view word) {
    const auto slashes = std::ranges::count(word, '/');
    if (slashes < 6 || slashes > 8)
        return false;
    const auto isForeign = [](char c) {
        return std::string_view("/12345678pnbrqkPNBRQK").find(c) == std::string_view::npos;
    };
    return std::ranges::count_if(word, isForeign) <= 1 &&
           (word.find_first_of("pnbrqkPNBRQK") != std::string_view::npos || word.starts_with("8/8/"));
}

bool isFenField(std::string_view word, int index) {
    if (word.empty() || word.find('.') != std::string_view::npos)
        return false;
    return index < 4 ? word.size() <= 4 : word == "-" || ascii::parseNumber<std::int64_t>(word).has_value();
}

/// The text up to the first semicolon outside quotes.
std::string_view firstOperation(std::string_view operations) {
    bool isQuoted = false;
    std::size_t length = 0;
    for (; length < operations.size() && (isQuoted || operations[length] != ';'); ++length)
        isQuoted = isQuoted != (operations[length] == '"');
    return operations.substr(0, length);
}

} // namespace

std::string PositionLine::fen() const {
    std::string text;
    const auto words = ascii::words(fields);
    for (const std::string_view word : words)
        text.append(text.empty() ? "" : " ").append(word);
    if (words.size() == 4) {
        text.append(" ").append(operand("hmvc").empty() ? "0" : operand("hmvc"));
        text.append(" ").append(operand("fmvn").empty() ? "1" : operand("fmvn"));
    }
    return text;
}

std::string_view PositionLine::operand(std::string_view opcode) const {
    for (std::string_view rest = operations; !rest.empty();) {
        const std::string_view operation = ascii::trimmed(firstOperation(rest));
        rest.remove_prefix(std::min(firstOperation(rest).size() + 1, rest.size()));
        if (operation.substr(0, operation.find(' ')) != opcode)
            continue;
        const std::string_view value = ascii::trimmed(operation.substr(opcode.size()));
        return value.size() > 1 && value.starts_with('"') && value.ends_with('"')
                   ? value.substr(1, value.size() - 2)
                   : value;
    }
    return {};
}

std::optional<PositionLine> leadingPosition(std::string_view text) {
    constexpr std::size_t longestPlacement = 100;
    std::size_t length = wordLength(text.substr(0, longestPlacement));
    if (!resemblesPlacement(text.substr(0, length)))
        return std::nullopt;
    for (int index = 1; index < 6; ++index) {
        const std::size_t start = length + blanksLength(text.substr(length));
        const std::string_view word = text.substr(start, wordLength(text.substr(start)));
        if (!isFenField(word, index))
            break;
        length = start + word.size();
    }
    const std::string_view fields = text.substr(0, length);
    const std::string_view rest = text.substr(length + blanksLength(text.substr(length)));
    if (rest.starts_with("moves "))
        return PositionLine{fields, {}, text.size() - rest.size() + 5};
    if (rest.starts_with('{') || moveNumberLength(rest) > 0)
        return PositionLine{fields, {}, length};
    const std::string_view operations = firstLine(text.substr(length));
    return PositionLine{fields, ascii::trimmed(operations), length + operations.size()};
}

} // namespace adoube
