#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube {

/// The enemy pieces that the piece on `attacker` attacks and could hope to win: the king, and any other that
/// is undefended or worth more than the attacker.
Bitboard targetsOf(const Board& board, Square attacker);

/// The enemy pieces forked by the piece on `forker`, which must be occupied. A target is the king, or a piece
/// other than a pawn that is undefended or worth more than the attacker. The result is empty if there are
/// fewer than two targets, or the attacker can be captured at no loss.
Bitboard forkedBy(const Position& position, Square forker);

/// A piece that cannot move off a line without exposing a more valuable one.
struct Pin {
    Square pinner = Square::A1;
    Square pinned = Square::A1;
    Square behind = Square::A1;

    Bitboard squares() const { return Bitboard(pinner) | pinned | behind; }
    bool operator==(const Pin&) const = default;
};

/// The pins by that side. Unless the piece behind is the king, it must be undefended or worth more than the
/// pinning piece, and the pinned piece must neither attack the pinning one nor be a pawn pinned along its
/// file.
std::vector<Pin> pinsBy(const Board& board, Color pinner);

} // namespace adoube
