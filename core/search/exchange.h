#pragma once

#include "rules/position.h"
#include "search/value.h"

namespace adoube {

/// What a move takes and promotes to, before any reply.
Value materialGain(const Position& position, Move move);

/// What a move wins once both sides have made the captures on its square that pay. Pins are ignored.
Value exchangeValue(const Position& position, Move move);
/// Whether that is at least `threshold`. It plays the exchange out only as far as it must.
bool exchangeGains(const Position& position, Move move, Value threshold);

} // namespace adoube
