#pragma once

#include "rules/enum_array.h"

#include "rules/variant.h"
#include <cstdint>

namespace adoube {

enum class Color : std::uint8_t { White, Black };

inline constexpr std::array allColors{Color::White, Color::Black};

constexpr Color opposite(Color color) {
    return static_cast<Color>(indexOf(color) ^ 1);
}

/// The kind of a piece, without its colour.
enum class Role : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array allRoles{Role::Pawn, Role::Knight, Role::Bishop,
                                     Role::Rook, Role::Queen,  Role::King};
inline constexpr std::array promotionRoles{Role::Queen, Role::Knight, Role::Rook, Role::Bishop};

/// A piece of one colour and kind. Pawns and kings count as pieces.
struct Piece {
    Color color = Color::White;
    Role role = Role::Pawn;

    bool operator==(const Piece&) const = default;
};

template <typename Value>
using ByColor = EnumArray<Color, Value, 2>;

template <typename Value>
using ByRole = EnumArray<Role, Value, 6>;

/// The textbook value of each piece, in pawns. The king counts as 0.
inline constexpr ByRole<int> valueInPawns{{1, 3, 3, 5, 9, 0}};

/// The same for shatranj, rounded from the values that as-Suli gave in the tenth century.
inline constexpr ByRole<int> shatranjValueInPawns{{1, 4, 1, 6, 2, 0}};

/// Whether the piece is a firzan or an elephant, which have names and pictures of their own.
constexpr bool isShatranjPiece(Role role, Ruleset ruleset) {
    return ruleset == Ruleset::Shatranj && (role == Role::Queen || role == Role::Bishop);
}

} // namespace adoube
