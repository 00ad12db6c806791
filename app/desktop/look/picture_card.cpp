#include "look/picture_card.h"

#include "look/parts.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace adoube {

QPixmap roundedPixmap(const Picture& picture, QSize size, qreal devicePixelRatio) {
    QPixmap pixmap(size * devicePixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    picture.paint(painter, pixmap.rect());
    QPainterPath corners;
    corners.addRect(pixmap.rect());
    corners.addRoundedRect(pixmap.rect(), 5 * devicePixelRatio, 5 * devicePixelRatio);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(corners, Qt::black);
    painter.end();
    pixmap.setDevicePixelRatio(devicePixelRatio);
    return pixmap;
}

PictureCard::PictureCard(Shape shape, Picture picture, const QString& title, QString detail)
    : shape_(shape), picture_(std::move(picture)), title_(title), detail_(std::move(detail)) {
    setText(withoutMnemonic(title));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    textChanged();
}

void PictureCard::setDetail(const QString& detail) {
    if (std::exchange(detail_, detail) != detail)
        textChanged();
}

void PictureCard::setRemark(const QString& remark) {
    if (std::exchange(remark_, remark) != remark)
        textChanged();
}

int PictureCard::heightForWidth(int width) const {
    return partsAt(width).height;
}

QSize PictureCard::sizeHint() const {
    return {20 * grid, 8 * grid};
}

void PictureCard::textChanged() {
    setAccessibleDescription(remark_.isEmpty() ? detail_ : detail_ + '\n' + remark_);
    updateGeometry();
    update();
}

PictureCard::Parts PictureCard::partsAt(int width) const {
    const bool isRoomy = width >= (shape_ == Shape::Row ? 44 : 24) * grid;
    const int padding = isRoomy ? 2 * grid : 5 * grid / 4;
    const int inner = std::max(grid, width - 2 * padding);
    int pictureHeight = qRound(inner / picture_.aspect);
    if (shape_ == Shape::Tile)
        pictureHeight = std::min(pictureHeight, std::clamp(width / 3, 5 * grid, 8 * grid));
    else if (shape_ == Shape::Row)
        pictureHeight = std::clamp(width / 4, 6 * grid, 13 * grid) / grid * grid;
    Parts parts{.picture = {padding, padding, qRound(pictureHeight * picture_.aspect), pictureHeight}};
    const int left = shape_ == Shape::Row ? parts.picture.right() + 1 + padding : padding;
    const int room = std::max(grid, width - padding - left);
    int bottom = shape_ == Shape::Row ? padding : parts.picture.bottom() + 1 + grid;
    const auto add = [&](const QString& text, QFont textFont, QPalette::ColorRole color) {
        if (text.isEmpty())
            return;
        const auto measure = [&](int flags) {
            return QFontMetrics(textFont).boundingRect(0, 0, room, 0, flags, text);
        };
        // A word that is a little too long is set smaller, which reads better than a broken word.
        for (int step = 0; step < 4 && measure(Qt::TextWordWrap).width() > room; ++step)
            textFont = scaledFont(textFont, 0.94, textFont.weight());
        const int flags = measure(Qt::TextWordWrap).width() > room ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
        parts.paragraphs.push_back(
            {text, textFont, color, flags, {left, bottom, room, measure(flags).height()}});
        bottom = parts.paragraphs.back().rect.bottom() + 3;
    };
    add(title_, scaledFont(font(), isRoomy ? 1.1 : 1, QFont::DemiBold), QPalette::Text);
    add(detail_, scaledFont(font(), 0.92), QPalette::PlaceholderText);
    add(remark_, scaledFont(font(), 0.92, QFont::DemiBold), QPalette::Link);
    const int spare = parts.picture.bottom() + 3 - bottom;
    for (Paragraph& paragraph : parts.paragraphs)
        paragraph.rect.translate(0, std::max(0, spare / 2));
    parts.height = std::max(bottom - 2, parts.picture.bottom() + 1) + padding;
    return parts;
}

const QPixmap& PictureCard::pixmapAt(QSize size) {
    if (pixmap_.size() != size * devicePixelRatioF())
        pixmap_ = roundedPixmap(picture_, size, devicePixelRatioF());
    return pixmap_;
}

void PictureCard::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const bool isPointedAt = isEnabled() && underMouse();
    QPen edge(isCheckable() ? colors.mid() : colors.base(), 1);
    if (hasFocus())
        edge = QPen(colors.text(), isChecked() ? 2 : 1);
    else if (isChecked())
        edge = QPen(colors.highlight(), 2);
    else if (isPointedAt)
        edge = QPen(colors.placeholderText(), 1);
    QPainterPath face;
    const qreal inset = edge.widthF() / 2;
    face.addRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), grid, grid);
    painter.fillPath(face, isDown() ? colors.alternateBase() : colors.base());
    if (isChecked()) {
        QColor tint = colors.highlight().color();
        tint.setAlphaF(0.16F);
        painter.fillPath(face, tint);
    }
    painter.strokePath(face, edge);
    const Parts parts = partsAt(width());
    painter.drawPixmap(parts.picture.topLeft(), pixmapAt(parts.picture.size()));
    for (const Paragraph& paragraph : parts.paragraphs) {
        painter.setFont(paragraph.font);
        painter.setPen(colors.color(paragraph.color));
        painter.drawText(paragraph.rect, paragraph.flags, paragraph.text);
    }
}

} // namespace adoube
