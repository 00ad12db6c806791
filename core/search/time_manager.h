#pragma once

#include "search/request.h"

namespace adoube {

/// The time manager's limits for one move, measured from the start of the search. None means no such limit.
struct TimePlan {
    /// This is the soft limit: no new iteration begins after it. It is first scaled by scaledTarget().
    std::optional<std::chrono::milliseconds> target;
    /// This is the hard limit, at which the search is stopped in mid-iteration.
    std::optional<std::chrono::milliseconds> maximum;
};

/// Allocates the time for one move. Without a clock there is no target, and the maximum is the fixed move
/// time, if any.
TimePlan planTime(const SearchLimits& limits);

/// Scales the node, time and clock limits to `percent` per cent. A depth limit is not changed.
SearchLimits percentOfLimits(SearchLimits limits, int percent);

/// The signs of how settled the best move is after an iteration, which the time manager uses to scale its
/// target.
struct SearchStability {
    /// This counts the iterations since the best move last changed.
    int stableIterations = 0;
    /// This is the percentage of all nodes that were spent on the best move.
    int bestMoveNodePercent = 0;
    /// This is how many centipawns the score fell since the previous iteration. It is negative if the score
    /// rose.
    int scoreDrop = 0;
};

/// Returns the soft limit, shortened if the best move is stable and lengthened if it is in doubt.
std::chrono::milliseconds scaledTarget(std::chrono::milliseconds target, const SearchStability& stability);

} // namespace adoube
