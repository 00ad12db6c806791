#include "search/varied_opening.h"

#include <cmath>

namespace adoube {

bool isInOpening(const Position& position) {
    // The piece count distinguishes an opening from a set-up position that also starts at move 1.
    return position.moveNumber() <= 6 && position.board().occupied().count() >= 28;
}

SearchResult varyTheOpening(const History& history, DeepeningPlan plan, const SearchContext& context,
                            const SearchProgress& progress, std::mt19937& random) {
    constexpr std::uint64_t mostNodes = 1'000'000;
    constexpr int candidates = 4;
    // A move that is worse by this many centipawns is chosen about a third as often.
    constexpr double temperature = 10;
    const Color mover = history.current().turn();
    plan.limits.nodes = std::min(mostNodes, plan.limits.nodes.value_or(mostNodes));
    plan.lineCount = std::max(plan.lineCount, candidates);
    SearchResult result{.lines = iterativeDeepening(history, plan, context, progress)};
    const Score best = result.lines.front().score;
    std::vector<double> weights;
    for (const SearchLine& line : result.lines) {
        const int loss = best.centipawnsFor(mover) - line.score.centipawnsFor(mover);
        weights.push_back(line.place <= (best.forcedMate() ? 1 : candidates) ? std::exp(-loss / temperature)
                                                                             : 0);
    }
    result.choose(
        result.lines[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)]);
    result.nodes = result.lines.front().nodes;
    return result;
}

} // namespace adoube
