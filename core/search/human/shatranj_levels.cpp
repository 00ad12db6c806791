#include "search/human/shatranj_levels.h"

#include "search/human/level.h"

#include <algorithm>
#include <cmath>

namespace adoube {

SearchResult searchShatranjAtLevel(const History& history, Elo strength, DeepeningPlan plan,
                                   const SearchContext& context, std::mt19937& random) {
    const int above = indexOf(std::clamp(strength, weakestElo, strongestElo)) - indexOf(weakestElo);
    const int depth = 1 + above / 350;

    // A move that is worse by this many centipawns is chosen about a third as often.
    const double temperature = 220 * std::exp2(-above / 380.0);

    plan.limits.depth = std::min(depth, plan.limits.depth.value_or(depth));
    plan.lineCount = static_cast<int>(plan.rootMoves.size());
    SearchResult result{.lines = iterativeDeepening(history, plan, context)};
    result.chooseAtRandom(history.current().turn(), result.lines.size(), temperature, random);
    return result;
}

} // namespace adoube
