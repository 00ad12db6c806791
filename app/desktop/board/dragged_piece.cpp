#include "board/dragged_piece.h"

#include "board/painting.h"

#include <QPainter>

namespace adoube {

DraggedPiece::DraggedPiece(PieceSet pieces, Piece piece, int side, QWidget* window)
    : QWidget(window), pieces_(std::move(pieces)), piece_(piece) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_NoSystemBackground); // whatever a style sheet says
    resize(side, side);
}

void DraggedPiece::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = switchToDevicePixels(painter, rect());
    painter.drawPixmap(area.topLeft(), pieces_.pixmap(piece_, area.width(), 1));
}

} // namespace adoube
