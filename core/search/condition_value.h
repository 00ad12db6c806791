#pragma once

#include "rules/house_rules.h"
#include "search/value.h"

namespace adoube {

/// Adjusts a static evaluation for a game in which the odds giver must mate in a set way: with a marked
/// ("capped") piece, or on a named square. Both values are for the side to move. While the game is undecided,
/// the adjustment only keeps the capped piece safe. Once the giver is winning, it rewards driving the king to
/// where the mate must be given.
Value valueUnderCondition(const Condition& condition, const Position& position, Value staticEval);

} // namespace adoube
