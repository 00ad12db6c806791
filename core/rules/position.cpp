#include "rules/position.h"

#include <algorithm>

namespace adoube {

Position::Position() {
    static const Position start(Setup::standard());
    *this = start;
}

Position::Position(const Setup& checked) : setup_(checked) {
    setup_.castlingRooks = usableCastlingRooks(checked);
    setup_.enPassant.reset();
    for (const Color color : allColors) {
        for (const Square square : board().pieces(color))
            key_ ^= zobrist::keys.pieces[color][board().roleAt(square)][square];
    }
    for (const Square rook : castlingRooks())
        key_ ^= zobrist::keys.castlingRook[rook];
    if (turn() == Color::Black)
        key_ ^= zobrist::keys.blackToMove;
    if (isShatranj())
        key_ ^= zobrist::keys.shatranj;
    if (checked.enPassant)
        setEnPassantIfLegal(*checked.enPassant);
}

Expected<Position, SetupError> Position::from(const Setup& setup) {
    if (const auto error = findFault(setup))
        return *error;
    return Position(setup);
}

std::optional<Square> Position::castlingRook(Color color, Wing wing) const {
    for (const Square rook : castlingRooks() & homeRank(color)) {
        if ((rook > king(color)) == (wing == Wing::King))
            return rook;
    }
    return std::nullopt;
}

bool Position::needsChess960() const {
    if ((castlingRooks() & ~(Bitboard(File::A) | Bitboard(File::H))).any())
        return true;
    return std::ranges::any_of(allColors, [this](Color color) {
        return (castlingRooks() & homeRank(color)).any() && fileOf(king(color)) != File::E;
    });
}

Position Position::withRooklessCastling(Bitboard corners) const {
    Position granted = *this;
    const Bitboard empty = (Bitboard(File::A) | Bitboard(File::H)) & ~board().occupied() & ~castlingRooks();
    for (const Color color : allColors) {
        if (isShatranj() || king(color) != relativeSquare(color, Square::E1))
            continue;
        for (const Square corner : corners& empty& homeRank(color)) {
            if (castlingRook(color, corner > king(color) ? Wing::King : Wing::Queen))
                continue;
            granted.setup_.castlingRooks |= corner;
            granted.key_ ^= zobrist::keys.castlingRook[corner];
        }
    }
    return granted;
}

Bitboard Position::enPassantCapturers(Square passed) const {
    const Color them = opposite(turn());
    const Square victim = offset(passed, forward(them));
    Bitboard capturers;
    for (const Square from : pawnAttacks(them, passed) & board().pieces(turn(), Role::Pawn)) {
        // Two pawns leave one rank at once, so the usual test for pins is not enough.
        const Bitboard occupied = board().occupied() ^ from ^ victim ^ passed;
        if ((board().attackers(them, king(turn()), occupied) & occupied).empty())
            capturers |= from;
    }
    return capturers;
}

void Position::setEnPassantIfLegal(Square passed) {
    if (enPassantCapturers(passed).empty())
        return;
    setup_.enPassant = passed;
    key_ ^= zobrist::keys.enPassant[passed];
}

} // namespace adoube
