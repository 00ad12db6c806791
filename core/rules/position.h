#pragma once

#include "rules/expected.h"
#include "rules/move.h"
#include "rules/setup.h"
#include "rules/zobrist.h"

#include <optional>

namespace adoube {

/// A legal position. It is a small value that is cheap to copy, and it has no history or undo: see History
/// for repetitions.
class Position {
public:
    /// The standard starting position.
    Position();

    /// The usual starting position under these rules.
    static Position start(Ruleset ruleset) { return Position(Setup::standard(ruleset)); }

    /// Checks a setup and makes a position of it. Castling rights that lack their king or rook, and an en
    /// passant square that no pawn can use, are dropped without an error.
    static Expected<Position, SetupError> from(const Setup& setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return setup_.board; }
    Ruleset ruleset() const { return board().ruleset(); }
    bool isShatranj() const { return board().isShatranj(); }
    Color turn() const { return setup_.turn; }
    /// The squares of the rooks that may still castle, together with rooklessCastlingCorners().
    Bitboard castlingRooks() const { return setup_.castlingRooks; }
    /// The square to which a pawn can capture en passant. It is set only when that capture is legal.
    std::optional<Square> enPassant() const { return setup_.enPassant; }
    int halfmoveClock() const { return setup_.halfmoveClock; }
    int moveNumber() const { return setup_.moveNumber; }
    PositionKey key() const { return PositionKey{key_}; }

    Square king(Color color) const { return board().pieces(color, Role::King).first(); }
    /// The enemy pieces that give check to the side to move.
    Bitboard checkers() const { return board().attackers(opposite(turn()), king(turn())); }
    bool inCheck() const { return checkers().any(); }

    /// The square of the rook with which `color` may still castle on that wing, or none if the right is lost.
    std::optional<Square> castlingRook(Color color, Wing wing) const;
    /// Whether a castling right belongs to a king or rook off its usual square.
    bool needsChess960() const;

    /// The empty corners towards which a king may castle without a rook, as some games at rook odds allow.
    Bitboard rooklessCastlingCorners() const { return castlingRooks() & ~board().occupied(); }
    /// A copy in which the kings may castle without a rook towards those of `corners` that are empty. The
    /// king must be on e1 or e8. Like any castling right, it is lost when the king moves or a piece moves to
    /// the corner.
    Position withRooklessCastling(Bitboard corners) const;

    /// The pawns that may legally capture en passant on `passed`, the square that an enemy pawn has just
    /// passed over.
    Bitboard enPassantCapturers(Square passed) const;

    /// The kind of piece that the move captures, or none if it is not a capture.
    std::optional<Role> capturedBy(Move move) const {
        if (move.kind() == MoveKind::EnPassant)
            return Role::Pawn;
        if (move.isPass() || !board().pieces(opposite(turn())).contains(move.to()))
            return std::nullopt;
        return board().roleAt(move.to());
    }

    /// The square of the captured piece. It differs from the move's destination only for en passant.
    Square victimSquare(Move capture) const {
        return capture.kind() == MoveKind::EnPassant ? offset(capture.to(), -forward(turn())) : capture.to();
    }

    /// Plays a move, which must be legal, or a pass (null move) while not in check.
    void play(Move move);

    /// A copy with the move played, under the same conditions as play().
    Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& checked);

    void add(Square square, Piece piece) {
        setup_.board.add(square, piece);
        key_ ^= zobrist::keys.pieces[piece.color][piece.role][square];
    }
    void remove(Square square, Piece piece) {
        setup_.board.remove(square, piece);
        key_ ^= zobrist::keys.pieces[piece.color][piece.role][square];
    }
    void dropCastlingRights(Bitboard squares) {
        for (const Square rook : setup_.castlingRooks& squares)
            key_ ^= zobrist::keys.castlingRook[rook];
        setup_.castlingRooks &= ~squares;
    }
    /// Sets the en passant square if a pawn can legally capture there.
    void setEnPassantIfLegal(Square passed);

    Setup setup_;
    std::uint64_t key_ = 0;
};

// This is defined in the header so that perft and the search can inline it.
inline void Position::play(Move move) {
    const Color us = turn();
    const Color them = opposite(us);
    if (setup_.enPassant)
        key_ ^= zobrist::keys.enPassant[*setup_.enPassant];
    setup_.enPassant.reset();
    setup_.turn = them;
    key_ ^= zobrist::keys.blackToMove;
    setup_.moveNumber += indexOf(us);
    ++setup_.halfmoveClock;
    if (move.isPass())
        return;

    const Square from = move.from();
    const Square to = move.to();
    const Role role = board().roleAt(from);
    dropCastlingRights(role == Role::King ? homeRank(us) | to : Bitboard(from) | to);
    remove(from, {us, role});
    if (move.isCastling()) {
        if (board().pieces(us).contains(to)) {
            remove(to, {us, Role::Rook});
            add(move.castledRookSquare(), {us, Role::Rook});
        }
        add(move.landing(), {us, Role::King});
        return;
    }
    if (board().pieces(them).contains(to)) {
        remove(to, {them, board().roleAt(to)});
        setup_.halfmoveClock = 0;
    }
    if (role != Role::Pawn) {
        add(to, {us, role});
        return;
    }
    setup_.halfmoveClock = 0;
    add(to, {us, move.promotion().value_or(Role::Pawn)});
    const Square behind = offset(to, -forward(us));
    if (move.kind() == MoveKind::EnPassant)
        remove(behind, {them, Role::Pawn});
    else if (offset(from, 2 * forward(us)) == to &&
             (pawnAttacks(us, behind) & board().pieces(them, Role::Pawn)).any())
        setEnPassantIfLegal(behind);
}

} // namespace adoube
