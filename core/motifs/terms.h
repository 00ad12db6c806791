#pragma once

#include "rules/position.h"

#include <string_view>
#include <vector>

namespace adoube {

/// The chess terms that can be pointed out to a learner in a position, the most urgent first.
enum class TermKind : std::uint8_t {
    Checkmate,
    Stalemate,
    DoubleCheck,
    DiscoveredCheck,
    Check,
    Interpose, ///< A piece blocks a check or an attack.
    EnPassant,
    Queening, ///< A pawn promotes, to any piece.
    Castling,
    Fork,
    EnPrise,
    Pin,
    Exchange, ///< A side is a rook for a minor piece ahead, or can take a rook with one.
    Gambit,
    MatingPower, ///< A side has enough material to force mate on a bare king.
    NoMatingPower,
    UsualWin, ///< The pieces are an ending of matingTable() that the stronger side usually wins.
    UsualDraw,
    PassedPawn,
    IsolatedPawn,
    DoubledPawn,
};

inline constexpr auto allTermKinds = firstValuesOf<TermKind, indexOf(TermKind::DoubledPawn) + 1>();

/// The term's identifier on the command line and in the glossary, such as "en-prise".
std::string_view termName(TermKind kind);

/// One occurrence of a term, with the squares to highlight for it.
struct Term {
    TermKind kind = TermKind::Check;
    /// The side that makes the move or gives the check, fork or pin. For Stalemate it is the side that cannot
    /// move, and for the other terms, such as EnPrise, the side that owns the pieces.
    Color side = Color::White;
    Bitboard squares;

    bool operator==(const Term&) const = default;
};

/// The terms that apply to a position, sorted by kind.
std::vector<Term> termsOf(const Position& position);
/// Like termsOf() for the position after the move, plus the terms for the move itself, such as Castling.
std::vector<Term> termsAfter(const Position& before, Move move);

} // namespace adoube
