#pragma once

#include "rules/piece.h"

#include <QColor>

namespace adoube {

/// Returns the colour that stands for White or Black in a bar or a graph. It is the same in both themes.
inline QColor colorOfSide(Color side) {
    return side == Color::White ? QColor(0xf4efe3) : QColor(0x45413a);
}

} // namespace adoube
