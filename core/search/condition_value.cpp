#include "search/condition_value.h"

#include "search/geometry.h"

namespace adoube {
namespace {

int stepsBetween(Square a, Square b) {
    return filesApart(a, b) + ranksApart(a, b) + kingSteps(a, b);
}

/// Returns the squares on which the king could be mated as the condition requires.
Bitboard matingSquaresOf(const Condition& condition) {
    if (condition.kind == ConditionKind::MateOnSquare)
        return condition.mark;
    if (condition.kind == ConditionKind::CappedKnight)
        return backRanks & (Bitboard(File::A) | Bitboard(File::H));
    // The capped pawn must give check by advancing one square, and may not promote.
    return allPawnAttacks(condition.giver, condition.mark.shifted(forward(condition.giver)) & ~backRanks);
}

/// Returns the squares that the defender's king could walk to if the other side never moved.
Bitboard reachableByKing(const Position& position, Color defender) {
    const Board& board = position.board();
    const Color strongSide = opposite(defender);
    Bitboard blocked = board.pieces(strongSide);
    for (const Square square : board.pieces(strongSide))
        blocked |=
            attacksOf({strongSide, board.roleAt(square)}, square, board.occupied() ^ position.king(defender));
    Bitboard reachable = position.king(defender);
    for (Bitboard before; reachable != before;) {
        before = reachable;
        reachable |= neighboursOf(reachable) & ~blocked;
    }
    return reachable;
}

/// Returns a mop-up evaluation for the giver, which rises as the enemy king is driven to one of the mating
/// squares.
Value mopUpValue(const Condition& condition, const Position& position, Bitboard matingSquares) {
    const Board& board = position.board();
    const Color giver = condition.giver;
    const Square weakKing = position.king(opposite(giver));
    int nearest = 21;
    for (const Square matingSquare : matingSquares)
        nearest = std::min(nearest, stepsBetween(weakKing, matingSquare));
    Value value = 3500 + 60 * board.material(giver) - 300 * board.material(opposite(giver)) - 45 * nearest -
                  4 * stepsBetween(position.king(giver), weakKing) -
                  2 * reachableByKing(position, opposite(giver)).count();
    if (condition.kind == ConditionKind::CappedKnight)
        value -= 5 * stepsBetween(condition.mark.first(), weakKing);
    for (const Square pawn : board.pieces(giver, Role::Pawn) & ~condition.mark)
        value += 15 * indexOf(relativeRank(giver, rankOf(pawn)));
    return value;
}

Value valueForGiver(const Condition& condition, const Position& position, Value staticEval) {
    constexpr Value allButLost = -2400;
    const Bitboard matingSquares = matingSquaresOf(condition);
    if (matingSquares.empty() || condition.mark.empty())
        return allButLost;
    const Board& board = position.board();
    const Color receiver = opposite(condition.giver);
    if (!board.hasNonPawns(receiver) && board.straightSliders(condition.giver).any() &&
        board.material(condition.giver) >= board.material(receiver) + 9)
        return std::max(mopUpValue(condition, position, matingSquares), staticEval);
    if (!condition.isCapped())
        return staticEval;
    const Square capped = condition.mark.first();
    return staticEval - 25 * indexOf(relativeRank(condition.giver, rankOf(capped))) -
           (board.attackers(receiver, capped).any() ? 60 : 0);
}

} // namespace

Value valueUnderCondition(const Condition& condition, const Position& position, Value staticEval) {
    // The ordinary mop-up evaluation is capped, because it exceeds the network's range and leads to a mate
    // that does not meet the condition.
    constexpr Value highest = 3000;
    const int sign = position.turn() == condition.giver ? 1 : -1;
    return sign * valueForGiver(condition, position, std::min(sign * staticEval, highest));
}

} // namespace adoube
