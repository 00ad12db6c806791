#pragma once

#include "board/board_scene.h"
#include "board/board_style.h"

class QPainter;
class QRectF;

namespace adoube {

/// Paints the scene as vectors, in the largest square centred in `rect`.
void paintDiagram(QPainter& painter, const QRectF& rect, const BoardScene& scene, Color bottom,
                  const BoardStyle& style);

} // namespace adoube
