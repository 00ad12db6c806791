#include "trainer/sampling.h"

#include "rules/legal_moves.h"
#include "search/exchange.h"

#include <algorithm>

namespace adoube::trainer {
namespace {

bool chance(std::mt19937& random, int percent) {
    return static_cast<int>(random() % 100) < percent;
}

Position afterRandomMoves(Position position, std::mt19937& random) {
    for (auto count = 1 + random() % 5; count > 0; --count) {
        const MoveList moves = legalMoves(position);
        if (!moves.empty())
            position.play(moves[random() % moves.size()]);
    }
    return position;
}

Position withMenRemoved(const Position& position, int percent, std::mt19937& random) {
    Setup setup{
        .board = position.board(), .turn = position.turn(), .castlingRooks = position.castlingRooks()};
    for (const Square square : setup.board.occupied() & ~setup.board.pieces(Role::King)) {
        if (chance(random, percent))
            setup.board.set(square, std::nullopt);
    }
    const auto thinned = Position::from(setup);
    return thinned ? *thinned : position;
}

/// After the captures that pay.
Position settled(Position position) {
    for (;;) {
        const MoveList captures = legalCapturesAndPromotions(position);
        const auto gain = [&](Move move) { return exchangeValue(position, move); };
        const Move* best = std::ranges::max_element(captures, {}, gain);
        if (best == captures.end() || gain(*best) <= 0)
            return position;
        position.play(*best);
    }
}

} // namespace

std::vector<Position> positionsAround(const Game& game, std::mt19937& random) {
    std::vector<Position> positions;
    for (const NodeId id : game.mainLine()) {
        Position position = game.position(id);
        if (!chance(random, position.moveNumber() < 7 ? 12 : 55))
            continue;
        const auto dice = random() % 100;
        if (dice < 30)
            position = afterRandomMoves(position, random);
        else if (dice < 45)
            position = withMenRemoved(position, 8, random);
        else if (dice < 57)
            position = afterRandomMoves(
                withMenRemoved(position, 25 + static_cast<int>(random() % 55), random), random);
        position = settled(position);
        if (!position.inCheck() && hasLegalMove(position) && !isOverfull(position.board()))
            positions.push_back(position);
    }
    return positions;
}

} // namespace adoube::trainer
