#pragma once

#include "board/board_scene.h"
#include "board/board_side.h"
#include "board/board_style.h"
#include "board/piece_traits.h"

class QPainter;
class QRectF;

namespace adoube {

/// Paints the scene as vectors, in the largest square centred in `rect`.
void paintDiagram(QPainter& painter, const QRectF& rect, const BoardScene& scene, BoardSide bottom,
                  const BoardStyle& style, const PiecePainter& paintPiece);

} // namespace adoube
