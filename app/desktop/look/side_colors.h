#pragma once

#include "rules/piece.h"

#include <QColor>

namespace adoube {

/// What stands for each side in a bar or a graph, in either theme.
inline QColor colorOfSide(Color side) {
    return side == Color::White ? QColor(0xf4efe3) : QColor(0x45413a);
}

} // namespace adoube
