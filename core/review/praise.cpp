#include "review/praise.h"

#include "motifs/captures.h"
#include "review/judgement.h"
#include "rules/outcome.h"

#include <algorithm>

namespace adoube {
namespace {

/// The opponent takes in the engine's line, and the mover does not win the material back with the next move.
bool isSoundSacrifice(const JudgedMove& judged) {
    constexpr int leastGiven = 2;
    constexpr double slightLoss = 2.5;
    const Color mover = judged.position.turn();
    const auto mate = judged.after.score.forcedMate();
    const double chances = winPercent(judged.after.score, mover);

    // Far ahead, almost any piece can be spared.
    const bool matters = (mate && mate->winner == mover) || (chances >= 50 && chances < 90);
    if (!matters || judged.after.line.size() < 2 || judged.move.promotion() ||
        gainBy(judged.position, judged.move) > -leastGiven ||
        Judge().loss(mover, judged.before.score, judged.after.score) >= slightLoss)
        return false;
    const Line line(judged.position.after(judged.move), judged.after.line);
    const auto isStillDown = [&](std::size_t ply) {
        return MaterialChange::between(judged.position.board(), line.boardAt(ply), mover).worth <=
               -leastGiven;
    };
    return line.move(0).to() == judged.move.to() && isStillDown(1) && isStillDown(2);
}

} // namespace

bool mayBeOnlyMove(const JudgedMove& judged) {
    constexpr double leastChances = 35;
    const Position& position = judged.position;
    const bool isChosen = !judged.before.line.empty() && judged.before.line.front() == judged.move;
    const bool isObvious = position.inCheck() || isCheckmate(position.after(judged.move)) ||
                           judged.move.to() == judged.lastCapture || gainBy(position, judged.move) > 0 ||
                           piecesEnPrise(position, position.turn()).contains(judged.move.from());
    return isChosen && !isObvious && judged.rules.permittedMoves(position).size() > 1 &&
           winPercent(judged.after.score, position.turn()) >= leastChances;
}

std::optional<Praise> praiseOf(const JudgedMove& judged) {
    constexpr double leastGap = 15;
    if (isSoundSacrifice(judged))
        return Praise::Sacrifice;
    const auto second = judged.before.secondBest;
    if (!second || !mayBeOnlyMove(judged))
        return std::nullopt;
    const auto gapFrom = [&](const Score& score) {
        return Judge().loss(judged.position.turn(), score, *second);
    };
    return std::min(gapFrom(judged.before.score), gapFrom(judged.after.score)) >= leastGap
               ? std::optional(Praise::OnlyMove)
               : std::nullopt;
}

} // namespace adoube
