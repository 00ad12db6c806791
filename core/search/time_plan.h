#pragma once

#include "search/request.h"

namespace adoube {

struct TimePlan {
    std::optional<std::chrono::milliseconds> target;  ///< no deeper search is begun after this
    std::optional<std::chrono::milliseconds> maximum; ///< the search is cut off here
};

TimePlan planTime(const SearchLimits& limits);

} // namespace adoube
