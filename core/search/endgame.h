#pragma once

#include "rules/position.h"
#include "search/value.h"

#include <optional>

namespace adoube {

/// Returns whether `color` has the material to force mate and the other side has only its king.
bool canMateBareKing(const Board& board, Color color);

/// Returns the mop-up evaluation for the side to move, which replaces the network when one side can mate a
/// bare king. It favours the strong side more as that king is driven to where it can be mated. Returns none
/// in other positions.
std::optional<Value> bareKingValue(const Position& position);

/// Returns whether `strongSide` has only a king, a king and one minor piece, or a king and two knights. The
/// evaluation treats these as too little to force mate.
bool cannotForceMate(const Board& board, Color strongSide);

} // namespace adoube
