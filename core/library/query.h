#pragma once

#include "library/collection_index.h"
#include "library/filter.h"

#include <stop_token>

namespace adoube {

struct Query {
    GameFilter filter;
    std::optional<Position> position;
    /// It must outlast the next move, or stand at the end; else every exchange would pass through it.
    std::optional<Material> material;

    bool operator==(const Query&) const = default;
};

/// In the file's order. It searches on all cores. After a stop, the answer is incomplete.
Hits search(const CollectionIndex& catalogue, const Query& query, const std::stop_token& stop = {});

/// Those that could not be read without a problem.
std::vector<std::size_t> gamesWithProblems(const CollectionIndex& catalogue);

/// The same position in a game at those odds: without the men that are given, if they all stand at home.
Position atOdds(const Position& level, OddsKind kind);

} // namespace adoube
