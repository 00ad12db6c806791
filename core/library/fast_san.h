#pragma once

#include "rules/legal_moves.h"

#include <string_view>

/// A fast reader of SAN as programs write it, for scanPgnFast(). It finds the moving piece from attack tables
/// instead of generating moves, and is in a header so that it can be inlined. Each read function behaves as
/// readMove() describes.
namespace adoube::fastsan {

constexpr bool isFile(char character) {
    return character >= 'a' && character <= 'h';
}

constexpr bool isRank(char character) {
    return character >= '1' && character <= '8';
}

/// `name` must point to a valid square name, such as "e4".
constexpr Square squareOf(const char* name) {
    return squareAt(static_cast<File>(name[0] - 'a'), static_cast<Rank>(name[1] - '1'));
}

/// Returns the piece that a SAN letter names, or Pawn for any other character.
constexpr Role roleOf(char letter) {
    switch (letter) {
    case 'N': return Role::Knight;
    case 'B': return Role::Bishop;
    case 'R': return Role::Rook;
    case 'Q': return Role::Queen;
    case 'K': return Role::King;
    default: return Role::Pawn;
    }
}

/// Whether the mover's king is out of check after this move, which must not be castling or en passant.
inline bool keepsKingSafe(const Position& position, Square from, Square to) {
    const Square king = position.king(position.turn());
    const Bitboard occupied = (position.board().occupied() ^ from) | to;
    return (position.board().attackers(opposite(position.turn()), from == king ? to : king, occupied) &
            ~Bitboard(to))
        .empty();
}

/// `text` points just past the piece's letter.
inline Move readPieceMove(const Position& position, Role role, const char*& text) {
    const Board& board = position.board();
    Bitboard movers = board.pieces(position.turn(), role);
    if (isFile(text[0]) && (!isRank(text[1]) || text[2] == 'x' || isFile(text[2])))
        movers &= Bitboard(static_cast<File>(*text++ - 'a'));
    if (isRank(text[0]))
        movers &= Bitboard(static_cast<Rank>(*text++ - '1'));
    text += *text == 'x' ? 1 : 0;
    if (!isFile(text[0]) || !isRank(text[1]) || board.pieces(position.turn()).contains(squareOf(text)))
        return {};
    const Square to = squareOf(text);
    text += 2;
    Move found;
    for (const Square from : movers& attacksOf({position.turn(), role}, to, board.occupied())) {
        if (!keepsKingSafe(position, from, to))
            continue;
        if (!found.isPass())
            return {};
        found = Move(from, to);
    }
    return found;
}

/// Returns the pawn of the side to move that can advance to `to` without capturing, or an empty set.
inline Bitboard pawnsSteppingTo(const Position& position, Square to) {
    const Color us = position.turn();
    const Bitboard empty = ~position.board().occupied();
    const Bitboard behind = (empty & to).shifted(-forward(us));
    const Bitboard passed = behind & empty & Bitboard(relativeRank(us, Rank::Third));
    return (behind | passed.shifted(-forward(us))) & position.board().pieces(us, Role::Pawn);
}

inline Move readPawnMove(const Position& position, const char*& text) {
    const Color us = position.turn();
    const Bitboard file(static_cast<File>(text[0] - 'a'));
    const bool captures = text[1] == 'x';
    text += captures ? 2 : 0;
    if (!isFile(text[0]) || !isRank(text[1]))
        return {};
    const Square to = squareOf(text);
    text += 2;
    const Bitboard movers =
        captures ? pawnAttacks(opposite(us), to) & position.board().pieces(us, Role::Pawn) & file
                 : pawnsSteppingTo(position, to);
    if (movers.empty())
        return {};
    const Square from = movers.first();
    if (captures && !position.board().pieces(opposite(us)).contains(to)) {
        const bool passes = position.enPassant() == to && position.enPassantCapturers(to).contains(from);
        return passes ? Move(from, to, MoveKind::EnPassant) : Move();
    }
    if (!keepsKingSafe(position, from, to))
        return {};
    if (!backRanks.contains(to))
        return {from, to};
    const Role promoted = text[0] == '=' ? roleOf(text[1]) : Role::Pawn;
    if (promoted == Role::Pawn || promoted == Role::King)
        return {};
    text += 2;
    return Move::promoting(from, to, promoted);
}

inline Move readCastling(const Position& position, const char*& text) {
    if (text[1] != '-' || text[2] != 'O')
        return {};
    const bool isLong = text[3] == '-' && text[4] == 'O';
    text += isLong ? 5 : 3;
    const auto rook = position.castlingRook(position.turn(), isLong ? Wing::Queen : Wing::King);
    const Move move = rook ? Move(position.king(position.turn()), *rook, MoveKind::Castling) : Move();
    return isLegal(position, move) ? move : Move();
}

/// Reads one move, without any check sign, and advances `text` past it. If the move is malformed, illegal or
/// ambiguous, it returns a pass, and `text` may have advanced. The text must be null-terminated.
inline Move readMove(const Position& position, const char*& text) {
    if (isFile(*text))
        return readPawnMove(position, text);
    if (*text == 'O')
        return readCastling(position, text);
    const Role role = roleOf(*text);
    return role == Role::Pawn ? Move() : readPieceMove(position, role, ++text);
}

} // namespace adoube::fastsan
