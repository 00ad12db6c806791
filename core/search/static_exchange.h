#pragma once

#include "rules/position.h"
#include "search/value.h"

namespace adoube {

/// Returns the centipawns that a move gains by capture and promotion, before any reply.
Value materialGain(const Position& position, Move move);

/// Static exchange evaluation (SEE): returns the centipawns that a move wins, or loses if negative, once both
/// sides have made the profitable captures on its destination. Pins are ignored.
Value staticExchangeValue(const Position& position, Move move);
/// Returns whether the static exchange evaluation of a move is at least `threshold` centipawns. It is faster
/// than staticExchangeValue(), because it stops as soon as the answer is known.
bool staticExchangeAtLeast(const Position& position, Move move, Value threshold);

} // namespace adoube
