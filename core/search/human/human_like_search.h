#pragma once

#include "search/deepening.h"

#include <random>

namespace adoube {

/// Chooses as a person of the request's strength would. He finds a few moves that habit suggests, and to each
/// a few replies, and looks a short way past those. So he misses what people miss, on both sides of the
/// board.
SearchResult thinkLikeAPerson(const SearchRequest& request, const DeepeningPlan& plan,
                              const SearchMeans& means, std::mt19937& random);

/// Whether the game is won and only wants finishing. Fifty aimless moves are no pleasure for either player,
/// so every level then searches in earnest.
bool wantsTechnique(const SearchRequest& request);

} // namespace adoube
