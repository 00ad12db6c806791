#pragma once

#include "learning/career.h"

#include <QString>

namespace adoube {

/// "Pawn and move", "Queen's knight".
QString titleOf(OddsKind kind);

/// "White gives the queen's knight", "Black gives rook, pawn and the move".
QString labelOf(const Odds& odds);
/// The odds of a rung of the ladder, or "No odds" for the last.
QString titleOf(Rung rung);

} // namespace adoube
