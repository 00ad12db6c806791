#pragma once

#include "rules/piece.h"

#include <QString>

namespace adoube {

/// "white knight"
QString nameOf(Piece piece);
/// "knight"
QString nameOf(Role role);
/// A piece's letter in the user's language.
QChar ownLetterOf(Role piece);

} // namespace adoube
