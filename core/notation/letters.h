#pragma once

#include "rules/square.h"

#include <optional>
#include <string>
#include <string_view>

namespace adoube {

constexpr char letterOf(File file) {
    return static_cast<char>('a' + indexOf(file));
}

constexpr char digitOf(Rank rank) {
    return static_cast<char>('1' + indexOf(rank));
}

/// The English capital.
constexpr char letterOf(Role role) {
    return ByRole<char>{{'P', 'N', 'B', 'R', 'Q', 'K'}}[role];
}

constexpr std::optional<File> parseFile(char letter) {
    return letter >= 'a' && letter <= 'h' ? std::optional(static_cast<File>(letter - 'a')) : std::nullopt;
}

constexpr std::optional<Rank> parseRank(char digit) {
    return digit >= '1' && digit <= '8' ? std::optional(static_cast<Rank>(digit - '1')) : std::nullopt;
}

/// From the English capital.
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
