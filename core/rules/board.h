#pragma once

#include "rules/attacks.h"

#include <optional>

namespace adoube {

/// The placement of the pieces and the rules by which they move, without the side to move or castling rights.
/// It need not be legal.
class Board {
public:
    /// A starting board: both sides have eight pawns, and behind them `roles` in order from the a-file.
    static Board withBackRank(const std::array<Role, 8>& roles);
    /// The usual starting board.
    static Board standard(Ruleset ruleset = Ruleset::Chess);

    Ruleset ruleset() const { return ruleset_; }
    bool isShatranj() const { return ruleset_ == Ruleset::Shatranj; }
    void setRuleset(Ruleset ruleset) { ruleset_ = ruleset; }

    Bitboard occupied() const { return byColor_[Color::White] | byColor_[Color::Black]; }
    Bitboard pieces(Color color) const { return byColor_[color]; }
    Bitboard pieces(Role role) const { return byRole_[role]; }
    Bitboard pieces(Color color, Role role) const { return byColor_[color] & byRole_[role]; }
    /// The templates are for the move generator, which must not test the ruleset again and again.
    template <Ruleset Rules>
    Bitboard diagonalSliders(Color color) const {
        return Rules == Ruleset::Chess ? pieces(color) & (pieces(Role::Bishop) | pieces(Role::Queen))
                                       : Bitboard();
    }
    template <Ruleset Rules>
    Bitboard straightSliders(Color color) const {
        return pieces(color) &
               (pieces(Role::Rook) | (Rules == Ruleset::Chess ? pieces(Role::Queen) : Bitboard()));
    }
    Bitboard diagonalSliders(Color color) const {
        return isShatranj() ? Bitboard() : diagonalSliders<Ruleset::Chess>(color);
    }
    Bitboard straightSliders(Color color) const {
        return isShatranj() ? pieces(color, Role::Rook) : straightSliders<Ruleset::Chess>(color);
    }

    /// Whether `color` has nothing but its king.
    bool isBare(Color color) const { return !pieces(color).several(); }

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
        const Bitboard common = (pawnAttacks(opposite(color), target) & pieces(color, Role::Pawn)) |
                                (knightAttacks(target) & pieces(color, Role::Knight)) |
                                (kingAttacks(target) & pieces(color, Role::King));
        if (isShatranj())
            return common | shatranjAttackers(color, target) |
                   (rookAttacks(target, blockers) & pieces(color, Role::Rook));
        return common | (bishopAttacks(target, blockers) & diagonalSliders<Ruleset::Chess>(color)) |
               (rookAttacks(target, blockers) & straightSliders<Ruleset::Chess>(color));
    }
    Bitboard attackers(Color color, Square target) const { return attackers(color, target, occupied()); }

    /// The firzans and elephants of `color` that attack `target`. The board must be one of shatranj.
    Bitboard shatranjAttackers(Color color, Square target) const {
        return (firzanAttacks(target) & pieces(color, Role::Queen)) |
               (elephantAttacks(target) & pieces(color, Role::Bishop));
    }

    /// The squares that such a piece would attack from `from` under this board's rules.
    Bitboard attacksOf(Piece piece, Square from, Bitboard blockers) const {
        return isShatranj() ? adoube::attacksOf<Ruleset::Shatranj>(piece, from, blockers)
                            : adoube::attacksOf(piece, from, blockers);
    }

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

    /// The textbook value of a piece under this board's rules, in pawns.
    int valueOf(Role role) const { return (isShatranj() ? shatranjValueInPawns : valueInPawns)[role]; }

    /// The total textbook value of `color`'s pieces, in pawns.
    int material(Color color) const;

    bool operator==(const Board& other) const {
        return byColor_ == other.byColor_ && byRole_ == other.byRole_ && ruleset_ == other.ruleset_;
    }

private:
    ByColor<Bitboard> byColor_;
    ByRole<Bitboard> byRole_;
    BySquare<Role> roles_; ///< The entry of an empty square is meaningless.
    Ruleset ruleset_ = Ruleset::Chess;
};

} // namespace adoube
