#pragma once

#include "rules/house_rules.h"
#include "search/value.h"

namespace adoube {

/// The estimate for the side to move, corrected for a condition. While the game is a fight the giver only
/// shelters his capped man. Once it is won he drives the king to where the mate must be given.
Value valueUnder(const Condition& condition, const Position& position, Value estimate);

} // namespace adoube
