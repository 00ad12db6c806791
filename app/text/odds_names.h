#pragma once

#include "game/odds.h"

#include <QString>

namespace adoube {

/// "Pawn and move", "Queen's knight".
QString titleOf(OddsKind kind);

/// "White gives the queen's knight", "Black gives rook, pawn and the move".
QString labelOf(const Odds& odds);

} // namespace adoube
