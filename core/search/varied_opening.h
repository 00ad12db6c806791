#pragma once

#include "search/iterative_deepening.h"

#include <random>

namespace adoube {

/// Returns whether the position is early enough for the full-strength engine to vary its moves: up to move 6,
/// with at least 28 pieces on the board.
bool isInOpening(const Position& position);

/// Searches the best few moves and picks one at random, strongly favouring the higher scores, so that games
/// differ.
SearchResult varyTheOpening(const History& history, DeepeningPlan plan, const SearchContext& context,
                            const SearchProgress& progress, std::mt19937& random);

} // namespace adoube
