#include "search/varied_opening.h"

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
    result.chooseAtRandom(mover, candidates, temperature, random);
    return result;
}

} // namespace adoube
