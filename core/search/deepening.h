#pragma once

#include "search/searcher.h"

namespace adoube {

struct DeepeningPlan {
    MoveList rootMoves; ///< at least one
    SearchLimits limits;
    int lineCount = 1;
    int threads = 1;
};

/// Searches one ply deeper at a time. Returns at least one line, each with the nodes and time of the whole.
std::vector<SearchLine> deepen(const History& history, const DeepeningPlan& plan, HashTable& table,
                               const std::stop_token& stop, const SearchProgress& progress);

} // namespace adoube
