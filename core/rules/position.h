#pragma once

#include "rules/expected.h"
#include "rules/move.h"
#include "rules/setup.h"
#include "rules/zobrist.h"

#include <optional>

namespace adoube {

/// A position that obeys the rules: a small copyable value with no history.
class Position {
public:
    /// The usual start.
    Position();

    /// Drops castling rights that lack their king or rook, and an en passant square that no pawn can use.
    static Expected<Position, SetupError> from(const Setup& setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return setup_.board; }
    Color turn() const { return setup_.turn; }
    Bitboard castlingRooks() const { return setup_.castlingRooks; }
    /// Set only when the capture is legal.
    std::optional<Square> enPassant() const { return setup_.enPassant; }
    int halfmoveClock() const { return setup_.halfmoveClock; }
    int moveNumber() const { return setup_.moveNumber; }
    PositionKey key() const { return PositionKey{key_}; }

    Square king(Color color) const { return board().pieces(color, Role::King).first(); }
    Bitboard checkers() const { return board().attackers(opposite(turn()), king(turn())); }
    bool inCheck() const { return checkers().any(); }

    std::optional<Square> castlingRook(Color color, Wing wing) const;
    /// Whether a castling right belongs to a king or rook off its usual square.
    bool needsChess960() const;

    /// The empty corners toward which a king may castle by himself, as at some games at rook odds.
    Bitboard leaps() const { return castlingRooks() & ~board().occupied(); }
    /// Grants that right for those of the corners that are empty and whose king is at home. Like any right to
    /// castle, it goes when the king moves or a man comes to the corner.
    Position withLeaps(Bitboard corners) const;

    /// The pawns that may legally take en passant on `passed`.
    Bitboard enPassantCapturers(Square passed) const;

    std::optional<Role> capturedBy(Move move) const {
        if (move.kind() == MoveKind::EnPassant)
            return Role::Pawn;
        if (move.isPass() || !board().pieces(opposite(turn())).contains(move.to()))
            return std::nullopt;
        return board().roleAt(move.to());
    }

    /// Where the man stands whom a capture takes.
    Square victimSquare(Move capture) const {
        return capture.kind() == MoveKind::EnPassant ? offset(capture.to(), -forward(turn())) : capture.to();
    }

    /// The move must be legal, or a pass while not in check.
    void play(Move move);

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
    void offerEnPassant(Square passed);

    Setup setup_;
    std::uint64_t key_ = 0;
};

// In the header so that perft and the search can inline it.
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
        offerEnPassant(behind);
}

} // namespace adoube
