#include "panels/four_handed/four_handed_board.h"

#include "look/parts.h"
#include "scenes/four_handed_scenes.h"
#include "text/four_handed_words.h"

#include <QApplication>
#include <QPainter>

namespace adoube {

FourHandedBoard::FourHandedBoard(QWidget* parent)
    : QWidget(parent), view_(new BoardView(fourHandedPieceTraits(), this)) {
    view_->setObjectName("fourHandedBoard");
    view_->setShapesEditable(false);
}

void FourHandedBoard::setTurn(std::optional<chaturanga::Army> turn) {
    if (std::exchange(turn_, turn) != turn)
        update();
}

void FourHandedBoard::face(chaturanga::Army army) {
    bottom_ = army;
    view_->setOrientation(boardSideOf(army));
    update();
}

void FourHandedBoard::resizeEvent(QResizeEvent* /*event*/) {
    const int side = (width() - 2 * plateHeight() - grid) / 8 * 8;
    view_->setGeometry((width() - side) / 2, (height() - side) / 2, side, side);
}

void FourHandedBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(plateHeight() * 3 / 5);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    const QPalette colors = QApplication::palette();
    const qreal half = view_->width() / 2.0;
    for (const chaturanga::Army army : chaturanga::allArmies) {
        // Each army begins in the left half of its own edge.
        const int quarters = (indexOf(army) - indexOf(bottom_) + 4) % 4;
        const QPointF centre = QTransform()
                                   .rotate(90 * quarters)
                                   .map(QPointF(-half / 2, half + (grid + plateHeight()) / 2.0 - 1));
        painter.setTransform(
            QTransform::fromTranslate(width() / 2.0 + centre.x(), height() / 2.0 + centre.y())
                .rotate(std::array{0, -90, 0, 90}[static_cast<std::size_t>(quarters)]));
        const QRectF plate(-half / 2 + 1, -plateHeight() / 2.0 + 1, half - 2, plateHeight() - 2);
        const bool isLit = army == turn_;
        const bool isBlack = army == chaturanga::Army::Black;
        painter.setPen(
            QPen(isBlack ? colors.color(isLit ? QPalette::Text : QPalette::PlaceholderText) : colorOf(army),
                 isLit ? 2 : 1.25));
        painter.setBrush(isLit ? colorOf(army) : colors.color(QPalette::Base));
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
        const QColor onColor = isBlack ? Qt::white : Qt::black;
        const QString name = FourHandedWords::army(army);
        painter.setPen(isLit ? onColor : colors.color(QPalette::Text));
        painter.drawText(plate, Qt::AlignCenter, isLit ? tr("%1 to move").arg(name) : name);

        // The emblem stays upright, as it is on the pieces.
        const QPointF emblem = painter.transform().map(QPointF(plate.left() + plate.height(), 0));
        const qreal size = 0.72 * plate.height();
        painter.resetTransform();
        paintEmblem(painter, army, {emblem - QPointF(size, size) / 2, QSizeF(size, size)});
    }
}

} // namespace adoube
