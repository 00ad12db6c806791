#pragma once

#include "rules/attacks.h"

#include <optional>

namespace adoube {

/// Where the men stand, and nothing else. Any placement is allowed.
class Board {
public:
    /// Both armies behind their pawns, in the given order from the a-file.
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

    /// More than a king and pawns.
    bool hasNonPawns(Color color) const { return (pieces(color) & ~pieces(Role::Pawn)).several(); }

    /// The square must be occupied.
    Role roleAt(Square square) const { return roles_[square]; }

    std::optional<Piece> pieceAt(Square square) const {
        if (!occupied().contains(square))
            return std::nullopt;
        return Piece{pieces(Color::White).contains(square) ? Color::White : Color::Black, roles_[square]};
    }

    /// `color`'s men that would attack `target` if just the `blockers` squares were occupied.
    Bitboard attackers(Color color, Square target, Bitboard blockers) const {
        return (pawnAttacks(opposite(color), target) & pieces(color, Role::Pawn)) |
               (knightAttacks(target) & pieces(color, Role::Knight)) |
               (kingAttacks(target) & pieces(color, Role::King)) |
               (bishopAttacks(target, blockers) & diagonalSliders(color)) |
               (rookAttacks(target, blockers) & straightSliders(color));
    }
    Bitboard attackers(Color color, Square target) const { return attackers(color, target, occupied()); }

    /// The square must be empty.
    void add(Square square, Piece piece) {
        byColor_[piece.color] ^= square;
        byRole_[piece.role] ^= square;
        roles_[square] = piece.role;
    }

    /// That piece must stand there.
    void remove(Square square, Piece piece) {
        byColor_[piece.color] ^= square;
        byRole_[piece.role] ^= square;
    }

    /// Replaces whatever stands there.
    void set(Square square, std::optional<Piece> piece);

    /// The textbook worth of `color`'s men, in pawns.
    int material(Color color) const;

    bool operator==(const Board& other) const {
        return byColor_ == other.byColor_ && byRole_ == other.byRole_;
    }

private:
    ByColor<Bitboard> byColor_;
    ByRole<Bitboard> byRole_;
    BySquare<Role> roles_; // stale on empty squares
};

} // namespace adoube
