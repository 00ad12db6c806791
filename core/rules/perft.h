#pragma once

#include "rules/position.h"

#include <cstdint>

namespace adoube {

/// Counts the legal move sequences that are `depth` plies long, to test and time the move generator.
std::uint64_t perft(const Position& position, int depth);

} // namespace adoube
