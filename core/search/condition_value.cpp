#include "search/condition_value.h"

#include "search/geometry.h"

namespace adoube {
namespace {

int stepsBetween(Square a, Square b) {
    return filesApart(a, b) + ranksApart(a, b) + kingSteps(a, b);
}

/// The squares on which the king could be mated as the condition asks.
Bitboard scaffoldsOf(const Condition& condition) {
    if (condition.kind == ConditionKind::MateOnSquare)
        return condition.mark;
    if (condition.kind == ConditionKind::CappedKnight)
        return backRanks & (Bitboard(File::A) | Bitboard(File::H));
    // The pawn gives check by a step, and may not step onto the last rank.
    return allPawnAttacks(condition.giver, condition.mark.shifted(forward(condition.giver)) & ~backRanks);
}

/// The squares that the king could walk to if the giver stood still.
Bitboard pastureOf(const Position& position, Color prey) {
    const Board& board = position.board();
    const Color hunter = opposite(prey);
    Bitboard fence = board.pieces(hunter);
    for (const Square square : board.pieces(hunter))
        fence |= attacksOf({hunter, board.roleAt(square)}, square, board.occupied() ^ position.king(prey));
    Bitboard pasture = position.king(prey);
    for (Bitboard before; pasture != before;) {
        before = pasture;
        pasture |= neighboursOf(pasture) & ~fence;
    }
    return pasture;
}

Value huntValue(const Condition& condition, const Position& position, Bitboard scaffolds) {
    const Board& board = position.board();
    const Color giver = condition.giver;
    const Square prey = position.king(opposite(giver));
    int nearest = 21;
    for (const Square scaffold : scaffolds)
        nearest = std::min(nearest, stepsBetween(prey, scaffold));
    Value value = 3500 + 60 * board.material(giver) - 300 * board.material(opposite(giver)) - 45 * nearest -
                  4 * stepsBetween(position.king(giver), prey) -
                  2 * pastureOf(position, opposite(giver)).count();
    if (condition.kind == ConditionKind::CappedKnight)
        value -= 5 * stepsBetween(condition.mark.first(), prey);
    for (const Square pawn : board.pieces(giver, Role::Pawn) & ~condition.mark)
        value += 15 * indexOf(relativeRank(giver, rankOf(pawn)));
    return value;
}

Value valueForGiver(const Condition& condition, const Position& position, Value estimate) {
    constexpr Value allButLost = -2400;
    const Bitboard scaffolds = scaffoldsOf(condition);
    if (scaffolds.empty() || condition.mark.empty())
        return allButLost;
    const Board& board = position.board();
    const Color receiver = opposite(condition.giver);
    if (!board.hasNonPawns(receiver) && board.straightSliders(condition.giver).any() &&
        board.material(condition.giver) >= board.material(receiver) + 9)
        return std::max(huntValue(condition, position, scaffolds), estimate);
    if (!condition.isCapped())
        return estimate;
    const Square capped = condition.mark.first();
    return estimate - 25 * indexOf(relativeRank(condition.giver, rankOf(capped))) -
           (board.attackers(receiver, capped).any() ? 60 : 0);
}

} // namespace

Value valueUnder(const Condition& condition, const Position& position, Value estimate) {
    // The usual hunt of a bare king is valued above the network's range, and leads to the wrong mate.
    constexpr Value highest = 3000;
    const int sign = position.turn() == condition.giver ? 1 : -1;
    return sign * valueForGiver(condition, position, std::min(sign * estimate, highest));
}

} // namespace adoube
