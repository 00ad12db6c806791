#include "search/exchange.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr Value exchangeWorth(Role role) {
    return role == Role::King ? mateValue : 100 * pawnsWorth[role];
}

Role cheapestOf(const Board& board, Bitboard pieces) {
    for (const Role role : allRoles) {
        if ((pieces & board.pieces(role)).any())
            return role;
    }
    return Role::King;
}

/// What `color` gains by taking the `victim` on `target`, or nothing if it does better to decline.
Value recaptureValue(const Board& board, Color color, Square target, Role victim, Bitboard occupied) {
    const Bitboard attackers = board.attackers(color, target, occupied) & occupied;
    if (attackers.empty())
        return 0;
    const Role cheapest = cheapestOf(board, attackers);
    const Bitboard rest = occupied ^ (attackers & board.pieces(cheapest)).first();
    return std::max(0,
                    exchangeWorth(victim) - recaptureValue(board, opposite(color), target, cheapest, rest));
}

/// The men who may join in, or stand in the way, once the move is made.
Bitboard bystandersOf(const Position& position, Move move) {
    return position.board().occupied() & ~(Bitboard(move.from()) | move.to() | position.victimSquare(move));
}

} // namespace

Value materialGain(const Position& position, Move move) {
    const auto victim = position.capturedBy(move);
    return (victim ? exchangeWorth(*victim) : 0) + exchangeWorth(move.promotion().value_or(Role::Pawn)) -
           exchangeWorth(Role::Pawn);
}

bool exchangeGains(const Position& position, Move move, Value threshold) {
    const Board& board = position.board();
    const Value surplus = materialGain(position, move) - threshold;
    const Role arrival = move.promotion().value_or(board.roleAt(move.from()));
    if (surplus < 0 || arrival == Role::King)
        return surplus >= 0;
    // Each side in turn must take, until one could lose the man it took with and still be content.
    Bitboard occupied = bystandersOf(position, move);
    Color content = position.turn();
    for (Value exposed = exchangeWorth(arrival) - surplus; exposed > 0; content = opposite(content)) {
        const Bitboard attackers = board.attackers(opposite(content), move.to(), occupied) & occupied;
        if (attackers.empty())
            break;
        const Role cheapest = cheapestOf(board, attackers);
        occupied ^= (attackers & board.pieces(cheapest)).first();
        exposed = exchangeWorth(cheapest) - exposed + 1;
    }
    return content == position.turn();
}

Value exchangeValue(const Position& position, Move move) {
    if (move.isCastling())
        return 0;
    const Board& board = position.board();
    const Role arrival = move.promotion().value_or(board.roleAt(move.from()));
    return materialGain(position, move) -
           recaptureValue(board, opposite(position.turn()), move.to(), arrival, bystandersOf(position, move));
}

} // namespace adoube
