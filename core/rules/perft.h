#pragma once

#include "rules/position.h"

#include <cstdint>

namespace adoube {

/// The number of legal move sequences of that many plies.
std::uint64_t perft(const Position& position, int depth);

} // namespace adoube
