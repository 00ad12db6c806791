#pragma once

#include "search/deepening.h"

#include <random>

namespace adoube {

/// Whether the full strength still varies its moves here.
bool isInOpening(const Position& position);

/// Draws lots among the best few moves, so that no two games are alike.
SearchResult varyTheOpening(const History& history, DeepeningPlan plan, const SearchMeans& means,
                            const SearchProgress& progress, std::mt19937& random);

} // namespace adoube
