#pragma once

#include "chaturanga/position.h"

namespace adoube::chaturanga {

/// What a piece is worth to an army that can move, in hundredths of a pawn.
inline constexpr ByKind<int> worthOfKind{{100, 130, 320, 560, 700}};

/// Returns the static evaluation for `team`, in hundredths of a pawn. Partners share one score, so an army
/// gains as much by helping its partner as by helping itself.
int evaluate(const Position& position, Team team);

/// The same for a game with the die, in which a threat is carried out only if the right number is thrown.
int evaluateWithDie(const Position& position, Team team);

} // namespace adoube::chaturanga
