#include "chaturanga/evaluation.h"

#include <algorithm>
#include <cstdlib>

namespace adoube::chaturanga {
namespace {

int stepsBetween(Square a, Square b) {
    const int files = std::abs(indexOf(fileOf(a)) - indexOf(fileOf(b)));
    const int ranks = std::abs(indexOf(rankOf(a)) - indexOf(rankOf(b)));
    return std::max(files, ranks);
}

/// From 0 in a corner to 6 in the centre.
int centralityOf(Square square) {
    const auto fromEdge = [](int line) { return std::min(line, 7 - line); };
    return fromEdge(indexOf(fileOf(square))) + fromEdge(indexOf(rankOf(square)));
}

int pawnBonus(Army army, Square pawn) {
    if (edgeOf(partnerOf(army)).contains(pawn))
        return -70;
    const int line = teamOf(army) == Team::RedAndYellow ? indexOf(fileOf(pawn)) : indexOf(rankOf(pawn));
    const int advance = forward(army) > 0 ? line : 7 - line;
    return 2 * advance * advance;
}

int worthOfArmy(const Position& position, Army army) {
    const Board& board = position.board();
    int worth = 0;
    for (const Kind kind : allKinds)
        worth += worthOfKind[kind] * board.pieces(army, kind).count();
    for (const Square pawn : board.pieces(army, Kind::Pawn))
        worth += pawnBonus(army, pawn);
    for (const Square square : board.pieces(army, Kind::Horse) | board.pieces(army, Kind::Boat))
        worth += 6 * centralityOf(square);
    for (const Square square : board.pieces(army, Kind::Elephant))
        worth += 3 * board.attacksOf({army, Kind::Elephant}, square).count();
    if (position.stateOf(army) != ArmyState::Frozen)
        return worth;

    // A frozen army is worth more the nearer its partner's king has come to waking it.
    const Bitboard rescuer = board.pieces(partnerOf(army), Kind::King);
    const int steps = rescuer.any() ? stepsBetween(rescuer.first(), throneOf(army)) : 7;
    return worth * (60 - 6 * steps) / 100;
}

/// Rewards the side that is ahead for driving the enemy kings to the edge and closing in on them.
int huntBonus(const Board& board, Team hunter) {
    int bonus = 0;
    for (const Square king : board.kings(opposite(hunter))) {
        bonus += 10 * (6 - centralityOf(king));
        for (const Square piece :
             board.pieces(hunter) & (board.pieces(Kind::King) | board.pieces(Kind::Horse)))
            bonus += 5 * (7 - stepsBetween(piece, king));
    }
    return bonus / std::max(1, board.kings(opposite(hunter)).count());
}

int leadOf(const Position& position, Team team) {
    int lead = 0;
    for (const Army army : allArmies)
        lead += (teamOf(army) == team ? 1 : -1) * worthOfArmy(position, army);
    return lead;
}

/// What the army's best capture is worth, on average over the four throws.
int expectedCapture(const Position& position, Army army) {
    constexpr int firstKing = 1300;
    constexpr int lastKing = 3000;
    if (position.stateOf(army) == ArmyState::Frozen)
        return 0;
    const Board& board = position.board();
    const Team enemies = opposite(teamOf(army));
    EnumArray<Throw, Bitboard, indexOf(Throw::Five) + 1> attacked;
    for (const Kind kind : allKinds) {
        for (const Square from : board.pieces(army, kind))
            attacked[throwFor(kind)] |= board.attacksOf({army, kind}, from) & board.pieces(enemies);
    }
    int sum = 0;
    for (const Throw thrown : allThrows) {
        int best = 0;
        for (const Kind kind : allKinds)
            best = (attacked[thrown] & board.pieces(kind)).any() ? worthOfKind[kind] : best;
        if (best == worthOfKind[Kind::King])
            best = board.kings(enemies).several() ? firstKing : lastKing;
        sum += best;
    }
    return sum / static_cast<int>(allThrows.size());
}

} // namespace

int evaluateWithDie(const Position& position, Team team) {
    int lead = leadOf(position, team);

    // A threat usually stands for some turns, because the piece that is attacked needs a throw to escape.
    Army army = position.turn();
    for (const int percent : {100, 70, 50, 40}) {
        lead += (teamOf(army) == team ? 1 : -1) * expectedCapture(position, army) * percent / 100;
        army = nextAfter(army);
    }
    return lead;
}

int evaluate(const Position& position, Team team) {
    constexpr int clearLead = 300;
    constexpr int attackedKingPenalty = 160;
    const Board& board = position.board();
    int lead = leadOf(position, team);
    if (std::abs(lead) >= clearLead)
        lead += lead > 0 ? huntBonus(board, team) : -huntBonus(board, opposite(team));
    for (const Team side : allTeams) {
        const int attacked = (board.kings(side) & position.attackedBy(opposite(side))).count();
        lead += (side == team ? -1 : 1) * attackedKingPenalty * attacked;
    }

    // The score shrinks as the draw comes nearer, which pushes the better side to make progress.
    return lead * (2 * quietPlyLimit - std::min(quietPlyLimit, position.setup().quietPlies)) /
           (2 * quietPlyLimit);
}

} // namespace adoube::chaturanga
