#include "look/detail_button.h"

#include "look/parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace adoube {

DetailButton::DetailButton(const QIcon& icon, QString title, const QString& detail)
    : title_(std::move(title)) {
    setIcon(icon);
    setText(withoutMnemonic(title_));
    setAccessibleDescription(detail);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize DetailButton::sizeHint() const {
    return {30 * grid, 2 * fontMetrics().height() + 5 * grid / 2};
}

void DetailButton::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse() || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(colors.text(), 1) : Qt::NoPen);
        painter.setBrush(isDown() ? colors.mid() : colors.alternateBase());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
    icon().paint(&painter, {3 * grid / 2, height() / 2 - 14, 28, 28});
    const QRect upper(7 * grid, 0, width() - 8 * grid, height() / 2 + 1);
    painter.setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    painter.setPen(colors.text().color());
    painter.drawText(upper, Qt::AlignBottom,
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, upper.width()));
    painter.setFont(scaledFont(font(), 0.92));
    painter.setPen(colors.placeholderText().color());
    painter.drawText(
        upper.translated(0, upper.height()), Qt::AlignTop,
        painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, upper.width()));
}

void DetailButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace adoube
