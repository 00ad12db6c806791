#pragma once

#include "board/board_style.h"
#include "board/frame.h"

class QPainter;

namespace adoube {

/// The bare squares and their coordinates.
void paintSquares(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style);

/// All that lies on the squares.
void paintFrame(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                const BoardFrame& frame, const PiecePainter& paintMan);

/// Makes the painter count in the device's own pixels, in which alone edges are sharp at a fractional scale
/// factor. Returns where the square `area` is then.
QRect switchToDevicePixels(QPainter& painter, const QRect& area);

} // namespace adoube
