#pragma once

#include "notation/descriptive/fit.h"

namespace adoube::oldbooks {

/// Estimates what a move wins at once, in half pawns: the material that it takes or promotes to, less the
/// opponent's best capture in reply. Taking the piece that has just moved adds one, and mate ranks highest.
/// It is used only to order moves that fit the text equally well.
int plausibilityOf(const descriptive::MoveContext& context, Move move);

} // namespace adoube::oldbooks
