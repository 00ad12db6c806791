#pragma once

#include "rules/board.h"

#include <array>

/// A phase of a game is a span with the same pawns and the same number of pieces. A capture or a pawn move
/// ends it, and it can never return. A game's signature is a Bloom filter of its phases, so a position search
/// need replay only the games whose signatures have all the bits of the position's phase.
namespace adoube {

/// The number of bits in a signature.
inline constexpr std::size_t signatureSize = 384;

/// The numbers of the signature bits that one phase sets.
using PhaseBits = std::array<std::uint16_t, 5>;

inline PhaseBits phaseBitsOf(const Board& board) {
    const auto mixed = [](std::uint64_t value) {
        value = (value ^ value >> 32) * 0x9e3779b97f4a7c15;
        return (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
    };
    // No pawn stands on the first rank, so those bits are free to hold the number of pieces.
    const std::uint64_t white =
        board.pieces(Color::White, Role::Pawn).bits() | static_cast<std::uint64_t>(board.occupied().count());
    std::uint64_t hash = mixed(mixed(white) ^ board.pieces(Color::Black, Role::Pawn).bits());
    PhaseBits bits{};
    for (std::uint16_t& bit : bits) {
        bit = static_cast<std::uint16_t>((hash >> 52) * signatureSize >> 12);
        hash <<= 12;
    }
    return bits;
}

/// Counts the pieces of both sides, other than kings and pawns.
inline int nonPawnCountOf(const Board& board) {
    return (board.occupied() & ~board.pieces(Role::Pawn)).count() - 2;
}

} // namespace adoube
