#pragma once

#include "search/request.h"

namespace adoube {

struct TimePlan {
    std::optional<std::chrono::milliseconds> target;  ///< no deeper search is begun after this
    std::optional<std::chrono::milliseconds> maximum; ///< the search is cut off here
};

TimePlan planTime(const SearchLimits& limits);

/// The limits for a part of the work. A depth stays as it is.
SearchLimits shareOf(SearchLimits limits, int percent);

/// How sure the search is of its move.
struct Confidence {
    int settledDepths = 0;   ///< since it last changed its mind
    int percentOnChoice = 0; ///< of the nodes; the rest went on proving other moves worse
    int fall = 0;            ///< in centipawns, since the last depth
};

/// Less than the target for a move that is plain, and more for one in doubt.
std::chrono::milliseconds adjusted(std::chrono::milliseconds target, const Confidence& confidence);

} // namespace adoube
