#include "rules/house_rules.h"

#include "rules/legal_moves.h"

namespace adoube {

bool Condition::isMetBy(const Position& mated) const {
    return (mark & (isCapped() ? mated.checkers() : Bitboard(mated.king(opposite(giver))))).any();
}

HouseRules HouseRules::after(const Position& before, Move move) const {
    HouseRules next = *this;
    if (!next.condition || !next.condition->isCapped() || move.isPass())
        return next;
    Bitboard& mark = next.condition->mark;
    if (mark.contains(move.from()))
        mark = move.to();
    else if (before.capturedBy(move))
        mark &= ~Bitboard(before.victimSquare(move));
    return next;
}

bool HouseRules::permits(const Position& position, Move legal) const {
    const auto role = legal.promotion();
    if (!role)
        return true;
    if (condition && condition->isCapped() && condition->mark.contains(legal.from()))
        return false;
    return promotion == PromotionLaw::AnyPiece ||
           position.board().pieces(position.turn(), *role).count() < (role == Role::Queen ? 1 : 2);
}

MoveList HouseRules::permittedMoves(const Position& position) const {
    return permitted(position, legalMoves(position));
}

MoveList HouseRules::permitted(const Position& position, const MoveList& legal) const {
    MoveList moves;
    for (const Move move : legal) {
        if (permits(position, move))
            moves.push_back(move);
    }
    return moves;
}

std::optional<Color> HouseRules::winnerWithoutMoves(const Position& position) const {
    const Color lastMover = opposite(position.turn());
    if (!condition)
        return position.inCheck() || position.isShatranj() ? std::optional(lastMover) : std::nullopt;
    const bool isMet = lastMover == condition->giver && position.inCheck() && condition->isMetBy(position);
    return isMet ? condition->giver : opposite(condition->giver);
}

} // namespace adoube
