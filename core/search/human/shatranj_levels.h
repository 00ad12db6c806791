#pragma once

#include "search/iterative_deepening.h"

#include <random>

namespace adoube {

/// Chooses a move of shatranj below full strength. There are no people's games to learn from, so a weaker
/// level searches less deeply, and more readily picks a move that scores below the best.
SearchResult searchShatranjAtLevel(const History& history, Elo strength, DeepeningPlan plan,
                                   const SearchContext& context, std::mt19937& random);

} // namespace adoube
