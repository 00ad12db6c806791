#include "board/geometry.h"

#include <algorithm>

namespace adoube {

QPointF BoardGeometry::toSurface(BoardPoint point) const {
    const QPointF squares =
        bottom == Color::White ? QPointF(point.file, 8 - point.rank) : QPointF(8 - point.file, point.rank);
    return rect.topLeft() + squares * squareSize();
}

BoardPoint BoardGeometry::toBoard(QPointF point) const {
    const QPointF squares = (point - rect.topLeft()) / squareSize();
    return bottom == Color::White ? BoardPoint{squares.x(), 8 - squares.y()}
                                  : BoardPoint{8 - squares.x(), squares.y()};
}

QRectF BoardGeometry::rectAround(BoardPoint center) const {
    const qreal size = squareSize();
    return {toSurface(center) - QPointF(size, size) / 2, QSizeF(size, size)};
}

std::optional<Square> BoardGeometry::squareUnder(QPointF point) const {
    const QPointF squares = (point - rect.topLeft()) / squareSize();
    if (squares.x() < 0 || squares.x() >= 8 || squares.y() < 0 || squares.y() >= 8)
        return std::nullopt;
    const Square topLeft = bottom == Color::White ? Square::A8 : Square::H1;
    return neighbor(topLeft, {static_cast<int>(squares.x()), static_cast<int>(squares.y())});
}

Square BoardGeometry::neighbor(Square square, QPoint steps) const {
    if (bottom == Color::Black)
        steps = -steps;
    return squareAt(static_cast<File>(std::clamp(indexOf(fileOf(square)) + steps.x(), 0, 7)),
                    static_cast<Rank>(std::clamp(indexOf(rankOf(square)) - steps.y(), 0, 7)));
}

} // namespace adoube
