#pragma once

#include "search/searcher.h"

namespace adoube {

inline constexpr int usualBenchDepth = 13;

/// Searches a fixed set of positions to `depth`, and returns the total node count. With one thread the count
/// is the search's signature: a change that is not meant to alter the search must leave it the same.
std::uint64_t benchNodes(int depth, const SearchResources& resources = {});

} // namespace adoube
