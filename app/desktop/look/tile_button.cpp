#include "look/tile_button.h"

#include "look/parts.h"

#include <QApplication>
#include <QPainter>

namespace adoube {

TileButton::TileButton(const QString& name, PicturePainter paintPicture)
    : paintPicture_(std::move(paintPicture)) {
    setText(withoutMnemonic(name));
    setToolTip(name);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(6 * grid, 6 * grid);
}

void TileButton::paintEvent(QPaintEvent* /*event*/) {
    // The picture is painted through a brush, because clipping would leave the rounded corners jagged.
    constexpr int inset = grid / 2;
    const QRect tile(0, 0, width() - 2 * inset, height() - 2 * inset);
    QPixmap picture(tile.size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter picturePainter(&picture);
    paintPicture_(picturePainter, tile);
    picturePainter.end();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPalette colors = QApplication::palette();
    if (isChecked() || hasFocus() || underMouse()) {
        const QBrush& resting = isChecked() ? colors.link() : colors.mid();
        painter.setPen(QPen(hasFocus() ? colors.text() : resting, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    }
    painter.translate(inset, inset);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(tile, 5, 5);
}

} // namespace adoube
