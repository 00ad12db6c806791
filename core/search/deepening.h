#pragma once

#include "search/searcher.h"
#include "search/tree_search.h"

namespace adoube {

struct DeepeningPlan {
    MoveList rootMoves; ///< at least one
    SearchLimits limits;
    int lineCount = 1;
};

/// Searches one ply deeper at a time, on a thread for each set of tools. Returns at least one line, each with
/// the nodes and time of the whole.
std::vector<SearchLine> deepen(const History& history, const DeepeningPlan& plan,
                               std::span<const SearchTools> threads, const std::stop_token& stop,
                               const SearchProgress& progress);

} // namespace adoube
