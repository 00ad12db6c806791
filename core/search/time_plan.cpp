#include "search/time_plan.h"

#include <algorithm>

namespace adoube {

TimePlan planTime(const SearchLimits& limits) {
    using std::chrono::milliseconds;
    if (!limits.clock)
        return {.maximum = limits.moveTime};
    const milliseconds remaining = std::max(milliseconds(0), limits.clock->remaining);
    const int moves = std::clamp(limits.clock->movesToGo.value_or(20), 1, 40);
    // A busy machine stalls now and then, so a long game must not live on the increment with an empty clock.
    constexpr milliseconds reserve{200};
    const milliseconds increment = std::max(milliseconds(0), limits.clock->increment);
    const milliseconds share =
        std::max((remaining - reserve) / moves + increment * 3 / 4, remaining / (2 * moves));
    // The increment is paid only after the move, so it never excuses spending the whole clock.
    const milliseconds maximum =
        std::min({share * 4, remaining * 2 / 3, limits.moveTime.value_or(remaining)});
    // The last iteration takes about as long as all before it.
    return {.target = std::min(share, maximum) * 3 / 5, .maximum = maximum};
}

SearchLimits shareOf(SearchLimits limits, int percent) {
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

std::chrono::milliseconds adjusted(std::chrono::milliseconds target, const Confidence& confidence) {
    const int forDoubt = 135 - 9 * std::min(confidence.settledDepths, 6);
    const int forEffort = 200 - 7 * confidence.percentOnChoice / 5;
    const int forFall = 100 + std::clamp(confidence.fall, -10, 40);
    return target * forDoubt * forEffort * forFall / 1'000'000;
}

} // namespace adoube
