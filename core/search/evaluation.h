#pragma once

#include "rules/position.h"
#include "search/value.h"

namespace adoube {

/// The worth of a quiet position to the side to move; never a mate. The search knows nothing else of it.
Value evaluate(const Position& position);

} // namespace adoube
