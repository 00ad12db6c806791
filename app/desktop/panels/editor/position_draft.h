#pragma once

#include "game/game.h"

namespace adoube {

/// The position that is being edited in the position editor. It may be illegal at any moment, and only game()
/// checks it.
class PositionDraft {
public:
    /// The variant becomes Chess960 if the setup has castling rights that only Chess960 allows.
    PositionDraft(const Setup& setup, Variant variant);

    /// Returns the setup, with only those castling rights that the placement of the kings and rooks allows.
    Setup setup() const;
    Variant variant() const { return variant_; }
    /// Returns a new game that starts from this position, or the reason why the position is illegal.
    Expected<Game, SetupError> game() const;

    /// Puts a piece on the square, or empties the square if there is none. It resets the halfmove clock.
    void place(Square square, std::optional<Piece> piece);
    /// Moves the piece on `from`, whatever the rules say, and replaces any piece on `to`.
    void move(Square from, Square to);
    void setTurn(Color turn);
    void setMoveNumber(int number) { setup_.moveNumber = number; }
    void setVariant(Variant variant);

    /// Says whether the king and a rook stand where that castling right needs them.
    bool isCastlingPossible(Color color, Wing wing) const { return castlingCandidates(color, wing).any(); }
    /// Says whether that castling right is possible and switched on.
    bool hasCastlingRight(Color color, Wing wing) const;
    /// Switches a castling right on or off. If several rooks could have it, the outermost one gets it.
    void setCastlingRight(Color color, Wing wing, bool allowed);

    /// Returns the squares on which the side to move could capture en passant, if the last move had been the
    /// matching double step.
    Bitboard enPassantCandidates() const;
    void setEnPassant(std::optional<Square> passed) { setup_.enPassant = passed; }

private:
    /// Returns the squares of the rooks that could have that castling right.
    Bitboard castlingCandidates(Color color, Wing wing) const;
    void dropStaleEnPassant();

    /// It keeps a castling right while the king or rook is away, so that putting the piece back restores the
    /// right.
    Setup setup_;
    Variant variant_;
};

} // namespace adoube
