#pragma once

#include "board/board_scene.h"
#include "board/geometry.h"

class QPainter;

namespace adoube {

/// The same keys as on Lichess: Shift or Ctrl for red, Alt for blue, both for yellow.
ShapeColor shapeColorFor(Qt::KeyboardModifiers modifiers);

/// Adds the shape, recolours one on the same squares, or removes its twin.
void toggleShape(std::vector<Shape>& shapes, Shape shape);

/// Paints the hints, and the user's shapes over them.
void paintShapes(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene);

} // namespace adoube
