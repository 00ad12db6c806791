#pragma once

#include "rules/position.h"
#include "search/value.h"

namespace adoube {

/// Returns the static evaluation of a position of shatranj, in centipawns for the side to move. The network
/// knows only chess, so this is a sum of written terms, blended between the middlegame and the endgame.
Value evaluateShatranj(const Position& position);

} // namespace adoube
