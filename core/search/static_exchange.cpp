#include "search/static_exchange.h"

#include <algorithm>

namespace adoube {
namespace {

Value exchangePieceValue(const Board& board, Role role) {
    return role == Role::King ? mateValue : 100 * board.valueOf(role);
}

Role cheapestOf(const Board& board, Bitboard pieces) {
    using enum Role;
    static constexpr std::array shatranjOrder{Pawn, Bishop, Queen, Knight, Rook, King};
    for (const Role role : board.isShatranj() ? shatranjOrder : allRoles) {
        if ((pieces & board.pieces(role)).any())
            return role;
    }
    return King;
}

/// Returns what `color` gains by capturing the `victim` on `target`, or 0 if it does better not to capture.
Value recaptureValue(const Board& board, Color color, Square target, Role victim, Bitboard occupied) {
    const Bitboard attackers = board.attackers(color, target, occupied) & occupied;
    if (attackers.empty())
        return 0;
    const Role cheapest = cheapestOf(board, attackers);
    const Bitboard rest = occupied ^ (attackers & board.pieces(cheapest)).first();
    return std::max(0, exchangePieceValue(board, victim) -
                           recaptureValue(board, opposite(color), target, cheapest, rest));
}

/// Returns the occupied squares after a move, apart from its destination. These pieces may join or block the
/// exchange.
Bitboard occupiedAfter(const Position& position, Move move) {
    return position.board().occupied() & ~(Bitboard(move.from()) | move.to() | position.victimSquare(move));
}

} // namespace

Value materialGain(const Position& position, Move move) {
    const Board& board = position.board();
    const auto victim = position.capturedBy(move);
    return (victim ? exchangePieceValue(board, *victim) : 0) +
           exchangePieceValue(board, move.promotion().value_or(Role::Pawn)) -
           exchangePieceValue(board, Role::Pawn);
}

bool staticExchangeAtLeast(const Position& position, Move move, Value threshold) {
    const Board& board = position.board();
    const Value surplus = materialGain(position, move) - threshold;
    const Role movedRole = move.promotion().value_or(board.roleAt(move.from()));
    if (surplus < 0 || movedRole == Role::King)
        return surplus >= 0;
    // The sides capture in turn, until one of them meets its threshold even if it loses the piece that just
    // captured.
    Bitboard occupied = occupiedAfter(position, move);
    Color winningSide = position.turn();
    for (Value exposed = exchangePieceValue(board, movedRole) - surplus; exposed > 0;
         winningSide = opposite(winningSide)) {
        const Bitboard attackers = board.attackers(opposite(winningSide), move.to(), occupied) & occupied;
        if (attackers.empty())
            break;
        const Role cheapest = cheapestOf(board, attackers);
        occupied ^= (attackers & board.pieces(cheapest)).first();
        exposed = exchangePieceValue(board, cheapest) - exposed + 1;
    }
    return winningSide == position.turn();
}

Value staticExchangeValue(const Position& position, Move move) {
    if (move.isCastling())
        return 0;
    const Board& board = position.board();
    const Role movedRole = move.promotion().value_or(board.roleAt(move.from()));
    return materialGain(position, move) - recaptureValue(board, opposite(position.turn()), move.to(),
                                                         movedRole, occupiedAfter(position, move));
}

} // namespace adoube
