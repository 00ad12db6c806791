#pragma once

#include "search/iterative_deepening.h"

#include <random>

namespace adoube {

/// Chooses a move as a person of the request's rating might. It samples a few candidate moves from the policy
/// network, and a few replies to each, searches those briefly, and picks a candidate at random by its
/// probability and score. It therefore overlooks what people overlook, for both sides.
SearchResult humanLikeSearch(const SearchRequest& request, const DeepeningPlan& plan,
                             const SearchContext& context, std::mt19937& random);

/// Returns whether the side to move has a won game that only needs finishing: the opponent has a bare king,
/// or only pawns and far less material, or is well behind while the game makes no progress. Every level then
/// uses the normal search, so that the game does not drag on.
bool isConvertingWin(const SearchRequest& request);

} // namespace adoube
