#include "motifs/illegal_moves.h"

#include "notation/ascii.h"
#include "notation/letters.h"
#include "notation/shatranj_letters.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

namespace adoube {
namespace {

Offence castlingOffence(const Position& position, Wing wing) {
    const Color us = position.turn();
    const auto rook = position.castlingRook(us, wing);
    if (!rook)
        return Offence::CastlingRightLost;
    const Move move(position.king(us), *rook, MoveKind::Castling);
    const Bitboard kingsPath = between(move.from(), move.landing());
    const Bitboard needed =
        kingsPath | move.landing() | between(*rook, move.castledRookSquare()) | move.castledRookSquare();
    if ((needed & (position.board().occupied() ^ move.from() ^ *rook)).any())
        return Offence::CastlingBlocked;
    if (position.inCheck())
        return Offence::CastlingOutOfCheck;
    for (const Square square : kingsPath) {
        if (position.board().attackers(opposite(us), square).any())
            return Offence::CastlingThroughCheck;
    }
    return Offence::KingIntoCheck;
}

bool meansCastling(const Position& position, Square from, Square to) {
    const Bitboard home = homeRank(position.turn());
    const bool leaps = between(from, to).count() == 1 && (fileOf(to) == File::G || fileOf(to) == File::C);
    return !position.isShatranj() && from == position.king(position.turn()) && home.contains(from) &&
           home.contains(to) && (leaps || position.board().pieces(position.turn(), Role::Rook).contains(to));
}

/// pawnOffence() and pieceOffence() check only how the piece moves, and not the king's safety.
std::optional<Offence> pawnOffence(const Position& position, Square from, Square to) {
    const Color us = position.turn();
    const Board& board = position.board();
    if (pawnAttacks(us, from).contains(to)) {
        if (board.occupied().contains(to) || position.enPassant() == to)
            return std::nullopt;
        const bool besideAPawn = rankOf(from) == relativeRank(us, Rank::Fifth) &&
                                 board.pieces(opposite(us), Role::Pawn).contains(offset(to, -forward(us)));
        return besideAPawn && !board.isShatranj() ? Offence::NoEnPassant : Offence::NothingToTake;
    }
    const int steps = indexOf(relativeRank(us, rankOf(to))) - indexOf(relativeRank(us, rankOf(from)));
    if (fileOf(from) != fileOf(to) || steps < 1)
        return Offence::WrongWay;
    if (steps > (rankOf(from) == relativeRank(us, Rank::Second) && !board.isShatranj() ? 2 : 1))
        return Offence::PawnTooFar;
    if ((between(from, to) & board.occupied()).any())
        return Offence::PathBlocked;
    return board.occupied().contains(to) ? std::optional(Offence::PawnBlocked) : std::nullopt;
}

std::optional<Offence> pieceOffence(const Board& board, Piece piece, Square from, Square to) {
    if (!board.attacksOf(piece, from, {}).contains(to))
        return Offence::WrongWay;
    return board.attacksOf(piece, from, board.occupied()).contains(to) ? std::nullopt
                                                                       : std::optional(Offence::PathBlocked);
}

Offence offenceOf(const Position& position, Piece piece, Square from, Square to) {
    const Board& board = position.board();
    if (piece.color != position.turn())
        return Offence::OpponentsPiece;
    if (meansCastling(position, from, to))
        return castlingOffence(position, to > from ? Wing::King : Wing::Queen);
    if (const auto offence =
            piece.role == Role::Pawn ? pawnOffence(position, from, to) : pieceOffence(board, piece, from, to))
        return *offence;
    if (board.pieces(piece.color).contains(to))
        return Offence::OwnPieceThere;
    if (piece.role == Role::King)
        return Offence::KingIntoCheck;
    const Bitboard afterwards = (board.occupied() ^ from) | to;
    const Bitboard checkers =
        board.attackers(opposite(piece.color), position.king(piece.color), afterwards) & ~Bitboard(to);
    return (checkers & position.checkers()).any() ? Offence::IgnoresCheck : Offence::ExposesKing;
}

} // namespace

std::optional<Illegality> whyIllegal(const Position& position, Square from, Square to) {
    const auto piece = position.board().pieceAt(from);
    if (!piece || from == to || findMove(position, from, to) || findMove(position, from, to, Role::Queen))
        return std::nullopt;
    return Illegality{offenceOf(position, *piece, from, to), piece->role, position.ruleset()};
}

std::optional<Illegality> whyIllegal(const Position& position, std::string_view typed) {
    const std::string lower = ascii::lowered(typed);
    if (lower.starts_with("o-o") || lower.starts_with("0-0")) {
        const Wing wing = lower.size() > 3 && lower[3] == '-' ? Wing::Queen : Wing::King;
        const auto rook = position.castlingRook(position.turn(), wing);
        return rook ? whyIllegal(position, position.king(position.turn()), *rook)
                    : Illegality{Offence::CastlingRightLost, Role::King, position.ruleset()};
    }
    const std::size_t digit = typed.find_last_of("12345678");
    const auto to =
        digit != std::string_view::npos && digit > 0 ? parseSquare(typed.substr(digit - 1, 2)) : std::nullopt;
    if (!to)
        return std::nullopt;
    const auto role =
        parseRole(position.isShatranj() ? withShatranjPgnLetters(typed).front() : typed.front());
    const auto file = parseFile(typed.front());
    Bitboard pieces = role ? position.board().pieces(*role) : Bitboard();
    if (file)
        pieces = position.board().pieces(Role::Pawn) & Bitboard(*file);
    if (const auto from = digit >= 3 ? parseSquare(typed.substr(role ? 1 : 0, 2)) : std::nullopt;
        from && from != to)
        pieces = *from;
    std::optional<Illegality> nearest;
    for (const Square from : pieces& position.board().pieces(position.turn())) {
        const auto why = whyIllegal(position, from, *to);
        if (why && (!nearest || why->offence > nearest->offence))
            nearest = why;
    }
    return nearest;
}

} // namespace adoube
