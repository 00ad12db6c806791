#pragma once

#include "rules/position.h"

namespace adoube {

/// The squares that the side not to move attacks. A default-constructed one has none.
class Threats {
public:
    Threats() = default;
    explicit Threats(const Position& position) {
        const Board& board = position.board();
        const Color them = opposite(position.turn());
        const auto attackedBy = [&](Role role) {
            Bitboard attacked;
            for (const Square from : board.pieces(them, role))
                attacked |= board.attacksOf({them, role}, from, board.occupied());
            return attacked;
        };
        byCheaper_[Role::Knight] = allPawnAttacks(them, board.pieces(them, Role::Pawn));
        byCheaper_[Role::Bishop] = byCheaper_[Role::Knight];
        byCheaper_[Role::Rook] =
            byCheaper_[Role::Bishop] | attackedBy(Role::Knight) | attackedBy(Role::Bishop);
        byCheaper_[Role::Queen] = byCheaper_[Role::Rook] | attackedBy(Role::Rook);
        all_ = byCheaper_[Role::Queen] | attackedBy(Role::Queen) | kingAttacks(position.king(them));
    }

    Bitboard all() const { return all_; }
    /// Returns the squares on which a piece of this role is attacked by one that is worth less in chess.
    Bitboard byCheaperThan(Role role) const { return byCheaper_[role]; }

private:
    ByRole<Bitboard> byCheaper_;
    Bitboard all_;
};

} // namespace adoube
