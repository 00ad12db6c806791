#include "board/diagram.h"

#include "board/painting.h"
#include "board/piece_set.h"

#include <QPainter>

namespace adoube {

void paintDiagram(QPainter& painter, const QRectF& rect, const BoardScene& scene, Color bottom,
                  const BoardStyle& style) {
    if (rect.isEmpty())
        return;
    // Laid out at one size and scaled, so that proportions do not depend on the device's units.
    constexpr qreal layoutSide = 768;
    const BoardGeometry geometry{{0, 0, layoutSide, layoutSide}, bottom};
    const qreal side = std::min(rect.width(), rect.height());
    const PieceSet pieces = PieceSet::loadOrDefault(style.pieceFolder);

    painter.save();
    painter.translate(rect.center() - QPointF(side, side) / 2);
    painter.scale(side / layoutSide, side / layoutSide);
    paintSquares(painter, geometry, style);
    paintFrame(
        painter, geometry, style, {.scene = scene},
        [&](QPainter& target, Piece piece, const QRectF& square) { pieces.paint(target, piece, square); });
    painter.restore();
}

} // namespace adoube
