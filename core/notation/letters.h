#pragma once

#include "rules/square.h"

#include <optional>
#include <string>
#include <string_view>

/// Conversions between files, ranks, squares and pieces and their letters in algebraic notation.
namespace adoube {

constexpr char letterOf(File file) {
    return static_cast<char>('a' + indexOf(file));
}

constexpr char digitOf(Rank rank) {
    return static_cast<char>('1' + indexOf(rank));
}

/// The piece's English letter, in upper case.
constexpr char letterOf(Role role) {
    return ByRole<char>{{'P', 'N', 'B', 'R', 'Q', 'K'}}[role];
}

constexpr std::optional<File> parseFile(char letter) {
    return letter >= 'a' && letter <= 'h' ? std::optional(static_cast<File>(letter - 'a')) : std::nullopt;
}

constexpr std::optional<Rank> parseRank(char digit) {
    return digit >= '1' && digit <= '8' ? std::optional(static_cast<Rank>(digit - '1')) : std::nullopt;
}

/// The piece that an upper-case English letter names, or none.
constexpr std::optional<Role> parseRole(char letter) {
    for (const Role role : allRoles) {
        if (letterOf(role) == letter)
            return role;
    }
    return std::nullopt;
}

inline std::string nameOf(Square square) {
    return {letterOf(fileOf(square)), digitOf(rankOf(square))};
}

constexpr std::optional<Square> parseSquare(std::string_view name) {
    if (name.size() != 2 || !parseFile(name[0]) || !parseRank(name[1]))
        return std::nullopt;
    return squareAt(*parseFile(name[0]), *parseRank(name[1]));
}

} // namespace adoube
