#pragma once

#include "rules/attacks.h"

#include <optional>

namespace adoube {

/// The placement of the pieces, without the side to move or castling rights. It need not be legal.
class Board {
public:
    /// A starting board: both sides have eight pawns, and behind them `roles` in order from the a-file.
    static Board withBackRank(const std::array<Role, 8>& roles);
    static Board standard();

    Bitboard occupied() const { return byColor_[Color::White] | byColor_[Color::Black]; }
    Bitboard pieces(Color color) const { return byColor_[color]; }
    Bitboard pieces(Role role) const { return byRole_[role]; }
    Bitboard pieces(Color color, Role role) const { return byColor_[color] & byRole_[role]; }
    Bitboard diagonalSliders(Color color) const {
        return pieces(color) & (pieces(Role::Bishop) | pieces(Role::Queen));
    }
    Bitboard straightSliders(Color color) const {
        return pieces(color) & (pieces(Role::Rook) | pieces(Role::Queen));
    }

    /// Whether `color` has any piece besides the king and pawns. It assumes that there is one king.
    bool hasNonPawns(Color color) const { return (pieces(color) & ~pieces(Role::Pawn)).several(); }

    /// The kind of piece on a square, which must be occupied.
    Role roleAt(Square square) const { return roles_[square]; }

    std::optional<Piece> pieceAt(Square square) const {
        if (!occupied().contains(square))
            return std::nullopt;
        return Piece{pieces(Color::White).contains(square) ? Color::White : Color::Black, roles_[square]};
    }

    /// The pieces of `color` that attack `target` when only the `blockers` squares stop sliding pieces. A
    /// piece that is not in `blockers` still counts as an attacker.
    Bitboard attackers(Color color, Square target, Bitboard blockers) const {
        return (pawnAttacks(opposite(color), target) & pieces(color, Role::Pawn)) |
               (knightAttacks(target) & pieces(color, Role::Knight)) |
               (kingAttacks(target) & pieces(color, Role::King)) |
               (bishopAttacks(target, blockers) & diagonalSliders(color)) |
               (rookAttacks(target, blockers) & straightSliders(color));
    }
    Bitboard attackers(Color color, Square target) const { return attackers(color, target, occupied()); }

    /// Puts a piece on a square, which must be empty.
    void add(Square square, Piece piece) {
        byColor_[piece.color] ^= square;
        byRole_[piece.role] ^= square;
        roles_[square] = piece.role;
    }

    /// Takes a piece off a square, which must hold exactly that piece.
    void remove(Square square, Piece piece) {
        byColor_[piece.color] ^= square;
        byRole_[piece.role] ^= square;
    }

    /// Replaces whatever is on the square. None empties it.
    void set(Square square, std::optional<Piece> piece);

    /// The total textbook value of `color`'s pieces, in pawns.
    int material(Color color) const;

    bool operator==(const Board& other) const {
        return byColor_ == other.byColor_ && byRole_ == other.byRole_;
    }

private:
    ByColor<Bitboard> byColor_;
    ByRole<Bitboard> byRole_;
    BySquare<Role> roles_; ///< The entry of an empty square is meaningless.
};

} // namespace adoube
