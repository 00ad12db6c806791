#pragma once

#include "library/collection_index.h"

#include <stop_token>

namespace adoube {

/// The games that a file has more than once.
struct Duplicates {
    /// Each group lists the two or more copies of one game. The groups, and the copies in each, are in file
    /// order.
    std::vector<Hits> groups;
    /// How many pairs of names or games were compared, as a measure of the work done.
    std::size_t comparisons = 0;
};

/// Finds the duplicates among the games in `among`, which must be in file order. Copies have the same start
/// and main line, and no name, year or result that tells them apart: "Morphy, Paul" matches "P. Morphy".
/// Under 60 plies the month and day must not conflict either, and under 20 plies every Field must be equal.
/// Games with reading problems are skipped. If a stop is requested, the result is incomplete.
Duplicates findDuplicates(const CollectionIndex& collection, const Hits& among,
                          const std::stop_token& stop = {});

} // namespace adoube
