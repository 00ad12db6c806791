#pragma once

#include "rules/board.h"

#include <array>

/// A game passes through phases, each ended by a capture or a pawn's move, and none ever comes back. Its
/// signature is a Bloom filter of them, so a position search replays only the games that may have had the
/// position's phase.
namespace adoube {

inline constexpr std::size_t signatureSize = 384;

using PhaseBits = std::array<std::uint16_t, 5>;

inline PhaseBits phaseBitsOf(const Board& board) {
    const auto mixed = [](std::uint64_t value) {
        value = (value ^ value >> 32) * 0x9e3779b97f4a7c15;
        return (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
    };
    // No pawn stands on the first rank, which leaves room for the count.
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

/// All but kings and pawns.
inline int pieceCountOf(const Board& board) {
    return (board.occupied() & ~board.pieces(Role::Pawn)).count() - 2;
}

} // namespace adoube
