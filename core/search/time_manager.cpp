#include "search/time_manager.h"

#include <algorithm>

namespace adoube {

TimePlan planTime(const SearchLimits& limits) {
    using std::chrono::milliseconds;
    if (!limits.clock)
        return {.maximum = limits.moveTime};
    const milliseconds remaining = std::max(milliseconds(0), limits.clock->remaining);
    const int moves = std::clamp(limits.clock->movesToGo.value_or(20), 1, 40);
    // Some time is kept in reserve, because a busy machine stalls now and then and would lose on an almost
    // empty clock.
    constexpr milliseconds reserve{150};
    const milliseconds increment = std::max(milliseconds(0), limits.clock->increment);
    const milliseconds share =
        std::max((remaining - reserve) / moves + increment * 3 / 4, remaining / (2 * moves));
    // The increment is added only after the move, so the maximum stays well below the remaining time.
    const milliseconds maximum =
        std::min({share * 4, remaining * 2 / 3, limits.moveTime.value_or(remaining)});
    return {.target = std::min(share, maximum), .maximum = maximum};
}

SearchLimits percentOfLimits(SearchLimits limits, int percent) {
    if (limits.nodes)
        *limits.nodes -= *limits.nodes / 100 * static_cast<std::uint64_t>(100 - percent);
    if (limits.moveTime)
        *limits.moveTime = *limits.moveTime * percent / 100;
    if (limits.clock) {
        limits.clock->remaining = limits.clock->remaining * percent / 100;
        limits.clock->increment = limits.clock->increment * percent / 100;
    }
    return limits;
}

std::chrono::milliseconds scaledTarget(std::chrono::milliseconds target, const SearchStability& stability) {
    const int instabilityFactor = 135 - 9 * std::min(stability.stableIterations, 6);
    const int nodeEffortFactor = 200 - 7 * stability.bestMoveNodePercent / 5;
    const int fallingEvalFactor = 100 + std::clamp(stability.scoreDrop, -10, 40);
    return target * instabilityFactor * nodeEffortFactor * fallingEvalFactor / 1'000'000;
}

} // namespace adoube
