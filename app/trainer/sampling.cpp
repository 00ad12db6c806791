#include "trainer/sampling.h"

#include "rules/legal_moves.h"
#include "search/static_exchange.h"

#include <algorithm>

namespace adoube::trainer {
namespace {

/// Returns true with a probability of `percent` per cent.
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

Position withPiecesRemoved(const Position& position, int percent, std::mt19937& random) {
    Setup setup{
        .board = position.board(), .turn = position.turn(), .castlingRooks = position.castlingRooks()};
    for (const Square square : setup.board.occupied() & ~setup.board.pieces(Role::King)) {
        if (chance(random, percent))
            setup.board.set(square, std::nullopt);
    }
    const auto thinned = Position::from(setup);
    return thinned ? *thinned : position;
}

/// Plays the best capture or promotion by static exchange evaluation until none wins material.
Position afterWinningCaptures(Position position) {
    for (;;) {
        const MoveList captures = legalCapturesAndPromotions(position);
        const auto gain = [&](Move move) { return staticExchangeValue(position, move); };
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
        const auto roll = random() % 100;
        if (roll < 30)
            position = afterRandomMoves(position, random);
        else if (roll < 45)
            position = withPiecesRemoved(position, 8, random);
        else if (roll < 57)
            position = afterRandomMoves(
                withPiecesRemoved(position, 25 + static_cast<int>(random() % 55), random), random);
        position = afterWinningCaptures(position);
        if (!position.inCheck() && hasLegalMove(position) && !hasTooManyPromotedPieces(position.board()))
            positions.push_back(position);
    }
    return positions;
}

} // namespace adoube::trainer
