#pragma once

#include "board/board_scene.h"
#include "board/board_side.h"
#include "board/board_style.h"
#include "board/piece_traits.h"

class QPainter;
class QRectF;

namespace adoube {

/// Paints the scene as vector graphics, in the largest square centred in `rect`. It needs no widget, so it
/// serves for images, SVG, PDF and printing. For chess, `paintPiece` comes from chessPiecePainter().
void paintDiagram(QPainter& painter, const QRectF& rect, const BoardScene& scene, BoardSide bottom,
                  const BoardStyle& style, const PiecePainter& paintPiece);

} // namespace adoube
