#include "motifs/captures.h"

#include "rules/legal_moves.h"
#include <tuple>

namespace adoube {
namespace {

int worthTaken(const Position& position, Move move) {
    const auto victim = position.capturedBy(move);
    const auto promotion = move.promotion();
    const Board& board = position.board();
    return (victim ? board.valueOf(*victim) : 0) + (promotion ? board.valueOf(*promotion) - 1 : 0);
}

std::optional<Move> cheapestCapture(const Position& position, Square square) {
    if (position.board().attackers(position.turn(), square).empty())
        return std::nullopt;
    std::optional<Move> cheapest;
    const auto rank = [&](Move move) {
        const Role role = position.board().roleAt(move.from());
        return std::tuple(role == Role::King, position.board().valueOf(role), role,
                          -worthTaken(position, move));
    };
    for (const Move move : legalCapturesAndPromotions(position)) {
        if (move.to() == square && (!cheapest || rank(move) < rank(*cheapest)))
            cheapest = move;
    }
    return cheapest;
}

} // namespace

int gainBy(const Position& position, Move move) {
    const Position after = position.after(move);
    const auto reply = cheapestCapture(after, move.landing());
    return worthTaken(position, move) - (reply ? std::max(0, gainBy(after, *reply)) : 0);
}

Bitboard piecesEnPrise(const Position& position, Color owner) {
    if (position.turn() == owner && position.inCheck())
        return {};
    const Position attacked = position.turn() == owner ? position.after(Move::pass()) : position;
    Bitboard pieces;
    for (const Move move : legalCapturesAndPromotions(attacked)) {
        if (attacked.capturedBy(move) && gainBy(attacked, move) > 0)
            pieces |= move.kind() == MoveKind::EnPassant ? offset(move.to(), forward(owner)) : move.to();
    }
    return pieces;
}

} // namespace adoube
