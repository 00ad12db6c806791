#pragma once

#include "rules/house_rules.h"
#include "search/value.h"

namespace adoube {

/// Adjusts a static evaluation for a game in which the odds giver must mate in a set way: with a marked
/// ("capped") piece, or on a named square. Both values are for the side to move. At first, the adjustment
/// keeps the capped piece safe. Once the giver is far ahead and the opponent has only king and pawns, it
/// rewards driving the king to where the mate must be given. If that mate has become impossible, the giver is
/// scored as nearly lost.
Value valueUnderCondition(const Condition& condition, const Position& position, Value staticEval);

} // namespace adoube
