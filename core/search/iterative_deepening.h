#pragma once

#include "search/searcher.h"
#include "search/tree_search.h"

namespace adoube {

/// Says which moves one run of iterative deepening considers, how long it runs, and how it scores positions.
struct DeepeningPlan {
    /// These are the moves to choose among. There must be at least one.
    MoveList rootMoves;
    SearchLimits limits;
    /// This is the number of best lines to find (MultiPV).
    int lineCount = 1;
    HouseRules rules;
    EvalBias bias;
    /// No new iteration begins after this many nodes.
    std::optional<std::uint64_t> softNodeLimit;
};

/// The threads' data for a search, and the token that stops it. One thread searches for each entry of
/// `threads`, and the first is the calling thread.
struct SearchContext {
    std::span<const ThreadData> threads;
    std::stop_token stop;
};

/// Searches the current position one ply deeper at a time, and blocks until a limit is reached or the search
/// is stopped. Returns at least one line, best first. Each carries the nodes and time of the whole search. It
/// also ends once it is sure of a mate, unless there is a depth limit, and after one iteration if there is a
/// clock and only one move.
std::vector<SearchLine> iterativeDeepening(const History& history, const DeepeningPlan& plan,
                                           const SearchContext& context, const SearchProgress& progress = {});

/// Returns the best line that starts with `move` if the opponent may choose only among `replies`. `history`
/// and `plan` are for the position before the move, and only the plan's limits, rules and bias are used.
SearchLine searchLineAfter(const History& history, Move move, const MoveList& replies,
                           const DeepeningPlan& plan, const SearchContext& context);

} // namespace adoube
