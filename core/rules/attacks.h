#pragma once

#include "rules/bitboard.h"

#include <array>
#include <cstddef>

namespace adoube {

namespace detail {

/// The magic bitboard entry of a bishop or rook on one square. It hashes the occupied squares into an index
/// into a row of precomputed attacks.
struct Magic {
    std::uint64_t blockers = 0; ///< The squares on which a piece can block the slider.
    std::uint64_t multiplier = 0;
    const Bitboard* row = nullptr;
    int shift = 0;

    std::size_t slot(Bitboard occupied) const { return (occupied.bits() & blockers) * multiplier >> shift; }
};

/// The precomputed tables behind the functions of this header.
struct AttackTables {
    AttackTables();

    BySquare<Magic> bishop;
    BySquare<Magic> rook;
    BySquare<Bitboard> bishopRays;
    BySquare<Bitboard> rookRays;
    BySquare<Bitboard> knight;
    BySquare<Bitboard> king;
    BySquare<Bitboard> firzan;
    BySquare<Bitboard> elephant;
    ByColor<BySquare<Bitboard>> pawn;
    BySquare<BySquare<Bitboard>> between;
    std::array<Bitboard, 5248 + 102400> sliderRows;
};

/// The tables are filled before main() starts, so no other static initialiser may use the rules.
extern const AttackTables attackTables;

} // namespace detail

/// The squares that a bishop attacks. As in all these functions, an attack includes the first occupied square
/// in each direction, whichever side's piece is on it.
inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    const detail::Magic& magic = detail::attackTables.bishop[from];
    return magic.row[magic.slot(occupied)];
}

inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    const detail::Magic& magic = detail::attackTables.rook[from];
    return magic.row[magic.slot(occupied)];
}

/// A bishop's attacks on an empty board.
inline Bitboard bishopRays(Square from) {
    return detail::attackTables.bishopRays[from];
}

/// A rook's attacks on an empty board.
inline Bitboard rookRays(Square from) {
    return detail::attackTables.rookRays[from];
}

inline Bitboard knightAttacks(Square from) {
    return detail::attackTables.knight[from];
}

inline Bitboard kingAttacks(Square from) {
    return detail::attackTables.king[from];
}

inline Bitboard firzanAttacks(Square from) {
    return detail::attackTables.firzan[from];
}

/// The squares two steps away diagonally, to which the elephant of shatranj leaps.
inline Bitboard elephantAttacks(Square from) {
    return detail::attackTables.elephant[from];
}

inline Bitboard pawnAttacks(Color color, Square from) {
    return detail::attackTables.pawn[color][from];
}

/// The squares that the pawns attack towards the a-file.
constexpr Bitboard westwardCaptures(Color color, Bitboard pawns) {
    return (pawns & ~Bitboard(File::A)).shifted(forward(color) - 1);
}

/// The squares that the pawns attack towards the h-file.
constexpr Bitboard eastwardCaptures(Color color, Bitboard pawns) {
    return (pawns & ~Bitboard(File::H)).shifted(forward(color) + 1);
}

constexpr Bitboard allPawnAttacks(Color color, Bitboard pawns) {
    return westwardCaptures(color, pawns) | eastwardCaptures(color, pawns);
}

/// Where the rules are known only at run time, use Board::attacksOf().
template <Ruleset Rules = Ruleset::Chess>
Bitboard attacksOf(Piece piece, Square from, Bitboard occupied) {
    constexpr bool isChess = Rules == Ruleset::Chess;
    switch (piece.role) {
    case Role::Pawn: return pawnAttacks(piece.color, from);
    case Role::Knight: return knightAttacks(from);
    case Role::Bishop: return isChess ? bishopAttacks(from, occupied) : elephantAttacks(from);
    case Role::Rook: return rookAttacks(from, occupied);
    case Role::Queen:
        return isChess ? bishopAttacks(from, occupied) | rookAttacks(from, occupied) : firzanAttacks(from);
    case Role::King: return kingAttacks(from);
    }
    return {};
}

/// The squares strictly between two that share a rank, file or diagonal. Empty if they share none.
inline Bitboard between(Square a, Square b) {
    return detail::attackTables.between[a][b];
}

} // namespace adoube
