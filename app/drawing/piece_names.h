#pragma once

#include "rules/piece.h"

#include <QString>

/// These functions name the pieces of chess and shatranj in the user's language.
namespace adoube {

/// Returns the colour and the kind, for example "white knight".
QString nameOf(Piece piece, Ruleset ruleset = Ruleset::Chess);
/// Returns the kind alone, for example "knight".
QString nameOf(Role role, Ruleset ruleset = Ruleset::Chess);
/// Returns the piece's letter, for example "S" for a knight in German. The Russian king has two letters.
/// `piece` must not be a pawn.
QString localLetterOf(Role piece);

} // namespace adoube
