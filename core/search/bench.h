#pragma once

#include "search/searcher.h"

namespace adoube {

inline constexpr int usualBenchDepth = 13;

/// The nodes spent on a fixed set of positions. A change that leaves this count alone left the search alone.
std::uint64_t benchNodes(int depth, const SearchResources& resources = {});

} // namespace adoube
