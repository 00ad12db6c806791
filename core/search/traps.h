#pragma once

#include "search/iterative_deepening.h"

namespace adoube {

/// Returns whether the limits are finite and large enough for searchForTraps(). A short search judges the
/// replies too roughly, and gains more from depth.
bool hasTimeForTraps(const SearchLimits& limits);

/// Searches as the giver of odds. Among the moves that score nearly as well as the best, it picks the one
/// against which a club player's likely replies lose the most.
SearchResult searchForTraps(const History& history, const DeepeningPlan& plan, const SearchContext& context,
                            const SearchProgress& progress);

} // namespace adoube
