#pragma once

#include "notation/descriptive/fit.h"

namespace adoube::oldbooks {

/// Estimates what a move wins at once, in half pawns: the material that it takes, less the opponent's best
/// capture in reply. Mate ranks highest. It is used only to order moves that fit the text equally well.
int plausibilityOf(const descriptive::MoveContext& scene, Move move);

} // namespace adoube::oldbooks
