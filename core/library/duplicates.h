#pragma once

#include "library/catalogue.h"

#include <stop_token>

namespace adoube {

/// Games that are in the file more than once.
struct Duplicates {
    Hits games;                      ///< each first copy, followed by its others
    std::vector<std::size_t> copies; ///< all but the first copies, in the file's order
};

/// Copies have the same start and main line, and names and years that do not tell them apart: "Morphy, Paul"
/// is "P. Morphy". Very short games must agree in all their indexed tags. `among` is in the file's order.
Duplicates findDuplicates(const Catalogue& catalogue, const Hits& among, const std::stop_token& stop = {});

} // namespace adoube
