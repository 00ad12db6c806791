#pragma once

#include <cstdint>

namespace adoube {

inline constexpr int usualBenchDepth = 13;

/// The nodes spent on a fixed set of positions. A change that leaves this count alone left the search alone.
std::uint64_t benchNodes(int depth);

} // namespace adoube
