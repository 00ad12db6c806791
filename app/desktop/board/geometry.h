#pragma once

#include "board/board_side.h"
#include "rules/square.h"

#include <QRectF>

#include <optional>

namespace adoube {

/// A place measured in squares from the outer corner of a1, whichever way up the board is.
struct BoardPoint {
    qreal file = 0;
    qreal rank = 0;

    bool operator==(const BoardPoint&) const = default;
};

constexpr BoardPoint centerOf(Square square) {
    return {indexOf(fileOf(square)) + 0.5, indexOf(rankOf(square)) + 0.5};
}

/// Where the squares lie on a surface.
struct BoardGeometry {
    QRectF rect;
    BoardSide bottom = BoardSide::South;

    qreal squareSize() const { return rect.width() / 8; }
    QPointF toSurface(BoardPoint point) const;
    BoardPoint toBoard(QPointF point) const;
    /// A square's worth of surface around that point.
    QRectF rectAround(BoardPoint center) const;
    QRectF rectOf(Square square) const { return rectAround(centerOf(square)); }
    std::optional<Square> squareUnder(QPointF point) const;
    /// The square so many steps to the right and down as the viewer sees it, stopping at the edge.
    Square neighbor(Square square, QPoint steps) const;

    bool operator==(const BoardGeometry&) const = default;
};

} // namespace adoube
