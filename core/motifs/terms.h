#pragma once

#include "rules/position.h"

#include <string_view>
#include <vector>

namespace adoube {

/// The most pressing first.
enum class TermKind : std::uint8_t {
    Checkmate,
    Stalemate,
    DoubleCheck,
    DiscoveredCheck,
    Check,
    Interpose,
    EnPassant,
    Queening,
    Castling,
    Fork,
    EnPrise,
    Pin,
    Exchange,
    Gambit,
    MatingPower,
    NoMatingPower,
    PassedPawn,
    IsolatedPawn,
    DoubledPawn,
};

inline constexpr auto allTermKinds = firstValuesOf<TermKind, indexOf(TermKind::DoubledPawn) + 1>();

/// As the command line and the glossary spell it: "en-prise".
std::string_view termName(TermKind kind);

struct Term {
    TermKind kind = TermKind::Check;
    Color side = Color::White; ///< who does it, or whose men they are
    Bitboard squares;

    bool operator==(const Term&) const = default;
};

/// In the order of their kinds.
std::vector<Term> termsOf(const Position& position);
/// Of the position after a move, with the terms for that move.
std::vector<Term> termsAfter(const Position& before, Move move);

} // namespace adoube
