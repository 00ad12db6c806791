#include "board/diagram.h"

#include "board/painting.h"

#include <QPainter>

namespace adoube {

void paintDiagram(QPainter& painter, const QRectF& rect, const BoardScene& scene, BoardSide bottom,
                  const BoardStyle& style, const PiecePainter& paintPiece) {
    if (rect.isEmpty())
        return;
    // The board is laid out at one size and then scaled, so that its proportions do not depend on the
    // device's units.
    constexpr qreal layoutSide = 768;
    const BoardGeometry geometry{{0, 0, layoutSide, layoutSide}, bottom};
    const qreal side = std::min(rect.width(), rect.height());

    painter.save();
    painter.translate(rect.center() - QPointF(side, side) / 2);
    painter.scale(side / layoutSide, side / layoutSide);
    paintSquares(painter, geometry, style, scene.pattern);
    paintFrame(painter, geometry, style, {.scene = scene}, paintPiece);
    painter.restore();
}

} // namespace adoube
