#pragma once

#include "rules/square.h"

#include <cstdint>

namespace adoube {

/// A position's Zobrist hash. It is equal for positions that count as the same in a repetition: it covers the
/// pieces, the ruleset, the side to move, castling rights and en passant, but not the move counters.
enum class PositionKey : std::uint64_t {};

namespace zobrist {

/// The random numbers that are XORed together to make a PositionKey.
struct Keys {
    ByColor<ByRole<BySquare<std::uint64_t>>> pieces;
    BySquare<std::uint64_t> castlingRook;
    BySquare<std::uint64_t> enPassant;
    std::uint64_t blackToMove = 0;
    std::uint64_t shatranj = 0;
};

inline constexpr Keys keys = [] {
    // The numbers come from the SplitMix64 generator, so they are the same in every build.
    auto next = [state = std::uint64_t{1858}]() mutable {
        std::uint64_t value = state += 0x9e3779b97f4a7c15;
        value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
        value = (value ^ value >> 27) * 0x94d049bb133111eb;
        return value ^ value >> 31;
    };
    Keys made;
    for (const Square square : allSquares) {
        for (const Color color : allColors) {
            for (const Role role : allRoles)
                made.pieces[color][role][square] = next();
        }
        made.castlingRook[square] = next();
        made.enPassant[square] = next();
    }
    made.blackToMove = next();
    made.shatranj = next();
    return made;
}();

} // namespace zobrist
} // namespace adoube
