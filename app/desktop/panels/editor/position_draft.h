#pragma once

#include "game/game.h"

namespace adoube {

/// A position being set up. It may be impossible at any moment.
class PositionDraft {
public:
    PositionDraft(const Setup& setup, Variant variant);

    /// With only the castling rights that the men allow.
    Setup setup() const;
    Variant variant() const { return variant_; }
    Expected<Game, SetupError> game() const;

    void place(Square square, std::optional<Piece> man);
    void move(Square from, Square to);
    void setTurn(Color turn);
    void setMoveNumber(int number) { setup_.moveNumber = number; }
    void setVariant(Variant variant) { variant_ = variant; }

    /// Whether the king and a rook stand where that right needs them.
    bool couldCastle(Color color, Wing wing) const { return castlingCandidates(color, wing).any(); }
    bool mayCastle(Color color, Wing wing) const;
    void allowCastling(Color color, Wing wing, bool allowed);

    /// The squares on which the side to move could take a pawn that had just passed.
    Bitboard enPassantCandidates() const;
    void setEnPassant(std::optional<Square> passed) { setup_.enPassant = passed; }

private:
    Bitboard castlingCandidates(Color color, Wing wing) const;
    void dropStaleEnPassant();

    Setup setup_; ///< keeps a right while its king or rook is away, so that putting him back restores it
    Variant variant_;
};

} // namespace adoube
