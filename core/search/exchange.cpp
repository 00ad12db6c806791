#include "search/exchange.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr Value exchangeWorth(Role role) {
    return role == Role::King ? mateValue : 100 * pawnsWorth[role];
}

/// What `color` gains by taking the `victim` on `target`, or nothing if it does better to decline.
Value recaptureValue(const Board& board, Color color, Square target, Role victim, Bitboard occupied) {
    const Bitboard attackers = board.attackers(color, target, occupied) & occupied;
    if (attackers.empty())
        return 0;
    const Role cheapest =
        *std::ranges::find_if(allRoles, [&](Role role) { return (attackers & board.men(role)).any(); });
    const Bitboard rest = occupied ^ (attackers & board.men(cheapest)).first();
    return std::max(0,
                    exchangeWorth(victim) - recaptureValue(board, opposite(color), target, cheapest, rest));
}

} // namespace

Value materialGain(const Position& position, Move move) {
    const auto victim = position.capturedBy(move);
    return (victim ? exchangeWorth(*victim) : 0) + exchangeWorth(move.promotion().value_or(Role::Pawn)) -
           exchangeWorth(Role::Pawn);
}

bool exchangeGains(const Position& position, Move move, Value threshold) {
    const Value gain = materialGain(position, move);
    if (gain < threshold)
        return false;
    const Role arrival = move.promotion().value_or(position.board().roleAt(move.from()));
    return arrival == Role::King || gain - exchangeWorth(arrival) >= threshold ||
           exchangeValue(position, move) >= threshold;
}

Value exchangeValue(const Position& position, Move move) {
    if (move.isCastling())
        return 0;
    const Board& board = position.board();
    Bitboard occupied = board.occupied() & ~(Bitboard(move.from()) | move.to());
    if (move.kind() == MoveKind::EnPassant)
        occupied ^= offset(move.to(), -forward(position.turn()));
    const Role arrival = move.promotion().value_or(board.roleAt(move.from()));
    return materialGain(position, move) -
           recaptureValue(board, opposite(position.turn()), move.to(), arrival, occupied);
}

} // namespace adoube
