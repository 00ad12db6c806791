#include "trainer/sampling.h"

#include "game/odds.h"
#include "rules/legal_moves.h"
#include "search/exchange.h"
#include "search/searcher.h"

#include <algorithm>
#include <cmath>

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
    for (const Square square : setup.board.occupied() & ~setup.board.men(Role::King)) {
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

void addIfQuiet(std::vector<Position>& positions, const Position& rough) {
    const Position position = settled(rough);
    if (!position.inCheck() && hasLegalMove(position) && !isOverfull(position.board()))
        positions.push_back(position);
}

/// A line that is worse by nearly a pawn is drawn a third as often.
Move drawnFrom(const std::vector<SearchLine>& lines, Color mover, std::mt19937& random) {
    constexpr double tolerance = 90;
    const int best = lines.front().score.centipawnsFor(mover);
    std::vector<double> chances;
    chances.reserve(lines.size());
    for (const SearchLine& line : lines)
        chances.push_back(std::exp((line.score.centipawnsFor(mover) - best) / tolerance));
    return lines[std::discrete_distribution<std::size_t>(chances.begin(), chances.end())(random)]
        .moves.front();
}

bool isWorthPlayingOn(const History& history) {
    return history.moves().size() < 200 && history.occurrences() == 1 &&
           history.current().halfmoveClock() <= 30 && hasLegalMove(history.current());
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
        addIfQuiet(positions, position);
    }
    return positions;
}

std::vector<Position> positionsAtOdds(std::mt19937& random) {
    using enum OddsKind;
    constexpr std::array kinds{Queen, Queen,  Queen,         Queen,      Rook,
                               Rook,  Knight, RookAndKnight, TwoKnights, TwoRooks};
    constexpr int hopeless = 1800;
    const Odds odds = oddsOf(kinds[random() % kinds.size()]);
    Searcher players(0);
    players.setResources({.hash = Megabytes{1}});
    SearchRequest request{.history = History(startOf(odds))};
    std::vector<Position> positions;
    while (isWorthPlayingOn(request.history)) {
        const Position position = request.history.current();
        const bool isEarly = position.moveNumber() <= 4;
        const bool isCareless = isEarly || position.turn() != odds.giver;
        request.lineCount = isCareless ? 4 : 1;
        request.limits.depth = isCareless ? 2 : 4;
        const std::vector<SearchLine> lines = players.search(request).lines;
        if (std::abs(lines.front().score.centipawnsFor(odds.giver)) > hopeless)
            break;
        request.history.play(drawnFrom(lines, position.turn(), random));
        if (!isEarly || chance(random, 33)) {
            addIfQuiet(positions, position);
            addIfQuiet(positions, afterRandomMoves(position, random));
        }
    }
    return positions;
}

} // namespace adoube::trainer
