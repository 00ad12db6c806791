#pragma once

#include "rules/piece.h"

#include <QString>

namespace adoube {

/// "white knight"
QString nameOf(Piece piece);
/// "knight"
QString nameOf(Role role);

} // namespace adoube
