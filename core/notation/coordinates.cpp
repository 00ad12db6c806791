#include "notation/coordinates.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "rules/legal_moves.h"

namespace adoube {

std::string toCoordinates(Move move, Variant variant) {
    if (move.isPass())
        return "0000";
    std::string text =
        nameOf(move.from()) + nameOf(variant == Variant::Chess960 ? move.to() : move.landing());
    if (const auto role = move.promotion())
        text += ascii::toLower(letterOf(*role));
    return text;
}

std::optional<Move> parseCoordinates(const Position& position, std::string_view text) {
    if (text.size() != 4 && text.size() != 5)
        return std::nullopt;
    const auto from = parseSquare(text.substr(0, 2));
    const auto to = parseSquare(text.substr(2, 2));
    const auto promotion = text.size() == 5 ? parseRole(ascii::toUpper(text[4])) : std::nullopt;
    if (!from || !to || (text.size() == 5 && !promotion))
        return std::nullopt;
    return findMove(position, *from, *to, promotion);
}

std::vector<Move> parseCoordinateLine(Position position, std::span<const std::string_view> words) {
    std::vector<Move> moves;
    for (const std::string_view word : words) {
        const auto move = parseCoordinates(position, word);
        if (!move)
            break;
        position.play(moves.emplace_back(*move));
    }
    return moves;
}

} // namespace adoube
