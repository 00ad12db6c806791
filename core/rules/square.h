#pragma once

#include "rules/piece.h"

#include <cstdint>

namespace adoube {

enum class File : std::uint8_t { A, B, C, D, E, F, G, H };
enum class Rank : std::uint8_t { First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth };

// clang-format off
enum class Square : std::uint8_t {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

/// The kingside or the queenside.
enum class Wing : std::uint8_t { King, Queen };

template <typename Value>
using BySquare = EnumArray<Square, Value, 64>;

/// The first `Count` values of an enum that is numbered from 0, as an array to loop over.
template <typename Enum, std::size_t Count>
constexpr std::array<Enum, Count> firstValuesOf() {
    std::array<Enum, Count> values{};
    for (std::size_t i = 0; i < Count; ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

inline constexpr auto allFiles = firstValuesOf<File, 8>();
inline constexpr auto allRanks = firstValuesOf<Rank, 8>();
inline constexpr auto allSquares = firstValuesOf<Square, 64>();
inline constexpr std::array allWings{Wing::King, Wing::Queen};

constexpr Square squareAt(File file, Rank rank) {
    return static_cast<Square>(indexOf(rank) * 8 + indexOf(file));
}

constexpr File fileOf(Square square) {
    return static_cast<File>(indexOf(square) % 8);
}

constexpr Rank rankOf(Square square) {
    return static_cast<Rank>(indexOf(square) / 8);
}

/// The square `step` places further on in the order a1, b1 ... h8, so 8 is one rank up. The result must be on
/// the board.
constexpr Square offset(Square square, int step) {
    return static_cast<Square>(indexOf(square) + step);
}

/// A rank counted from `color`'s own side of the board.
constexpr Rank relativeRank(Color color, Rank rank) {
    return static_cast<Rank>(indexOf(rank) ^ (indexOf(color) * 7));
}

/// Returns `square` for White, and the square with its rank mirrored for Black: e1 becomes e8.
constexpr Square relativeSquare(Color color, Square square) {
    return static_cast<Square>(indexOf(square) ^ (indexOf(color) * 56));
}

/// The step, as offset() takes it, that moves a pawn of this colour one rank forward.
constexpr int forward(Color color) {
    return color == Color::White ? 8 : -8;
}

constexpr bool isLight(Square square) {
    return (indexOf(fileOf(square)) + indexOf(rankOf(square))) % 2 == 1;
}

} // namespace adoube
