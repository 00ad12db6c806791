#pragma once

#include "search/bishop_and_knight.h"
#include "search/eval_bias.h"
#include "search/network.h"
#include "search/search_history.h"
#include "search/transposition_table.h"

#include <deque>
#include <functional>
#include <random>
#include <stop_token>

namespace adoube {

struct DeepeningPlan;
struct SearchMeans;
struct SearchTools;

struct SearchResources {
    Megabytes hash{32};
    int threads = 1;
    const network::Kernels* kernels = &network::fastestKernels();
    std::string bookFile; ///< in the Polyglot format
};

struct SearchResult {
    std::optional<Move> move;  ///< none if the game is over
    std::optional<Move> reply; ///< the answer that it expects
    /// The line of the move, then the others, best first. None for a move from a book.
    std::vector<SearchLine> lines;
    std::uint64_t nodes = 0;

    /// Plays the line's first move, and puts the line at the head of the others.
    void choose(SearchLine line);
};

using SearchProgress = std::function<void(const SearchLine&)>;

/// The built-in engine. With one thread and no time limit, the same seed and requests give the same results.
class Searcher {
public:
    /// The seed decides the choices made below full strength.
    explicit Searcher(std::uint32_t seed) : random_(seed) {}

    void setResources(SearchResources resources);
    void forget();

    /// Blocks until a limit is met, it is stopped, or it can go no deeper. `progress` is called on this
    /// thread.
    SearchResult search(const SearchRequest& request, const std::stop_token& stop = {},
                        const SearchProgress& progress = {});

private:
    std::vector<SearchTools> toolsFor(std::optional<Elo> strength, const EvalBias& outlook);
    /// The moves worth searching. `stop` and the clock may put the solving off until the next move.
    MoveList matingMoves(const SearchRequest& request, const MoveList& moves, const std::stop_token& stop);
    std::optional<Move> preparedMove(const SearchRequest& request);
    SearchResult think(const SearchRequest& request, DeepeningPlan plan, const SearchMeans& means,
                       const SearchProgress& progress);

    SearchResources resources_;
    std::optional<TranspositionTable> table_;
    std::deque<SearchHistory> experience_; ///< for each thread
    std::optional<Elo> tableStrength_;
    EvalBias tableOutlook_;
    std::optional<BishopAndKnight> bishopAndKnight_;
    std::mt19937 random_;
};

} // namespace adoube
