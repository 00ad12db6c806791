#pragma once

#include "learning/career.h"

namespace adoube {

/// These functions decide which game of the odds ladder comes next. `career` has the oldest game first.

/// Returns the step to play next. A win leads one rung up and a loss one rung down. Beyond the last rung a
/// stronger opponent takes over, and below the first a weaker one. A newcomer begins with placement games,
/// which change the difficulty by several rungs at a time.
LadderStep nextLadderStep(std::span<const CareerGame> career);

/// Returns the step to play against an opponent whom the user has chosen: the rung that is nearest in
/// difficulty to nextLadderStep(), or queen odds if nothing is known of the user yet.
LadderStep ladderStepAgainst(Elo opponent, std::span<const CareerGame> career);

} // namespace adoube
