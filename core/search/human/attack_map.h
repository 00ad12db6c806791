#pragma once

#include "rules/board.h"

namespace adoube::policy {

/// How exposed a piece is, from least to most.
enum class Danger : std::uint8_t { Unattacked, Defended, Undefended, AttackedByCheaper };

/// The squares that each kind of piece attacks on one board.
class AttackMap {
public:
    explicit AttackMap(const Board& board) {
        for (const Color color : allColors) {
            byRole_[color][Role::Pawn] = allPawnAttacks(color, board.pieces(color, Role::Pawn));
            for (const Square from : board.pieces(color, Role::Knight))
                byRole_[color][Role::Knight] |= knightAttacks(from);
            for (const Square from : board.diagonalSliders(color))
                byRole_[color][board.roleAt(from)] |= bishopAttacks(from, board.occupied());
            for (const Square from : board.straightSliders(color))
                byRole_[color][board.roleAt(from)] |= rookAttacks(from, board.occupied());
            byRole_[color][Role::King] = kingAttacks(board.pieces(color, Role::King).first());
            for (const Bitboard attacked : byRole_[color])
                all_[color] |= attacked;
        }
    }

    Bitboard attackedBy(Color color) const { return all_[color]; }

    /// Returns a number below 64 that has a bit for each role with which `color` attacks the square.
    int rolesAttacking(Color color, Square square) const {
        int roles = 0;
        for (const Role role : allRoles)
            roles |= (byRole_[color][role].contains(square) ? 1 : 0) << indexOf(role);
        return roles;
    }

    Danger dangerTo(Piece piece, Square square) const {
        const Color them = opposite(piece.color);
        if (!all_[them].contains(square))
            return Danger::Unattacked;
        for (const Role role : {Role::Pawn, Role::Knight, Role::Bishop, Role::Rook}) {
            if (valueInPawns[role] < valueInPawns[piece.role] && byRole_[them][role].contains(square))
                return Danger::AttackedByCheaper;
        }
        return all_[piece.color].contains(square) ? Danger::Defended : Danger::Undefended;
    }

private:
    ByColor<ByRole<Bitboard>> byRole_;
    ByColor<Bitboard> all_;
};

} // namespace adoube::policy
