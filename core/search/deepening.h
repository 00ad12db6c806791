#pragma once

#include "search/searcher.h"
#include "search/tree_search.h"

namespace adoube {

struct DeepeningPlan {
    MoveList rootMoves; ///< at least one
    SearchLimits limits;
    int lineCount = 1;
    HouseRules rules;
    EvalBias outlook;
};

/// What a search runs on, and what may stop it.
struct SearchMeans {
    std::span<const SearchTools> threads;
    std::stop_token stop;
};

/// Searches one ply deeper at a time. Returns at least one line, each with the nodes and time of the whole.
std::vector<SearchLine> deepen(const History& history, const DeepeningPlan& plan, const SearchMeans& means,
                               const SearchProgress& progress = {});

/// The line that begins with `move`, if the opponent chooses among those `replies`. The plan is that of the
/// position before the move, and only its limits, rules and outlook count.
SearchLine lineAfter(const History& history, Move move, const MoveList& replies, const DeepeningPlan& plan,
                     const SearchMeans& means);

} // namespace adoube
