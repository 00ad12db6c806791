#pragma once

#include "board/board_style.h"
#include "board/frame.h"

#include <functional>

class QPainter;

namespace adoube {

/// Vectors for a diagram, cached pixels for the screen.
using ManPainter = std::function<void(QPainter&, Piece, const QRectF&)>;

/// The bare squares and their coordinates.
void paintSquares(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style);

/// All that lies on the squares.
void paintFrame(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                const BoardFrame& frame, const ManPainter& paintMan);

/// Makes the painter count in the device's own pixels, in which alone edges are sharp at a fractional scale
/// factor. Returns where the square `area` is then.
QRect switchToDevicePixels(QPainter& painter, const QRect& area);

} // namespace adoube
