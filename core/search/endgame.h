#pragma once

#include "rules/position.h"
#include "search/value.h"

#include <optional>

namespace adoube {

/// Whether `color` has the pieces to force mate, and the other side has only its king.
bool huntsBareKing(const Board& board, Color color);

/// For the side to move: rises as a bare king is driven to where it can be mated. None in other positions.
std::optional<Value> bareKingValue(const Position& position);

/// Whether the leader has only a minor piece or two knights, with which no advantage can be turned into a
/// win.
bool isShortOfMate(const Board& board, Color leader);

} // namespace adoube
