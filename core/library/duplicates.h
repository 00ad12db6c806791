#pragma once

#include "library/collection_index.h"

#include <stop_token>

namespace adoube {

/// Games that are in the file more than once.
struct Duplicates {
    std::vector<Hits> groups; ///< the copies of each game; both they and the groups are in the file's order
    std::size_t comparisons = 0; ///< of two names or two games, as a measure of the work
};

/// Copies have the same start and main line, and names and years that do not tell them apart: "Morphy, Paul"
/// is "P. Morphy". Very short games must agree in all their indexed tags. `among` is in the file's order.
Duplicates findDuplicates(const CollectionIndex& catalogue, const Hits& among,
                          const std::stop_token& stop = {});

} // namespace adoube
