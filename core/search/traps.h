#pragma once

#include "search/deepening.h"

namespace adoube {

/// In a short search the replies are judged too roughly, and depth is worth more than traps.
bool hasTimeForTraps(const SearchLimits& limits);

/// An odds-giver's search. Among the moves that are nearly the best, it takes the one after which the replies
/// that a club player would think of go worst for him.
SearchResult setAProblem(const History& history, const DeepeningPlan& plan, const SearchMeans& means,
                         const SearchProgress& progress);

} // namespace adoube
