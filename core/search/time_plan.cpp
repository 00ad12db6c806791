#include "search/time_plan.h"

#include <algorithm>

namespace adoube {

TimePlan planTime(const SearchLimits& limits) {
    using std::chrono::milliseconds;
    if (!limits.clock)
        return {.maximum = limits.moveTime};
    const milliseconds remaining = std::max(milliseconds(0), limits.clock->remaining);
    const int moves = std::clamp(limits.clock->movesToGo.value_or(24), 1, 40);
    const milliseconds share = remaining / moves + std::max(milliseconds(0), limits.clock->increment) * 3 / 4;
    // The increment is paid only after the move, so it never excuses spending the whole clock.
    const milliseconds maximum =
        std::min({share * 3, remaining * 2 / 3, limits.moveTime.value_or(remaining)});
    // The last iteration takes about as long as all before it.
    return {.target = std::min(share, maximum) * 3 / 5, .maximum = maximum};
}

} // namespace adoube
