#include "panels/analysis/line_view.h"

#include "look/parts.h"
#include "panels/analysis/score_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace adoube {

LineView::LineView() {
    setMouseTracking(true);
    setFixedHeight(fontMetrics().height() + grid);
}

void LineView::setLine(const SearchLine& line, const QStringList& texts) {
    pointAt(std::nullopt);
    line_ = line;
    texts_ = texts;
    setAccessibleName(scoreText(line.score));
    setAccessibleDescription(texts.join(' '));
    update();
}

void LineView::clear() {
    if (!texts_.isEmpty())
        setLine({}, {});
}

QRect LineView::moveRect(qsizetype index) const {
    const std::vector<QRect> all = cells();
    return index < std::ssize(all) ? all[static_cast<std::size_t>(index)] : QRect();
}

QFont LineView::scoreFont() const {
    return scaledFont(font(), 1, QFont::DemiBold);
}

std::vector<QRect> LineView::cells() const {
    constexpr int padding = 6;
    std::vector<QRect> cells;
    int left = QFontMetrics(scoreFont()).horizontalAdvance("−00.00") + grid / 2;
    for (const QString& text : texts_) {
        const QRect cell(left, 1, fontMetrics().horizontalAdvance(text) + padding, height() - 2);
        if (cell.right() > width() && !cells.empty())
            break;
        cells.push_back(cell & rect());
        left += cell.width();
    }
    return cells;
}

std::vector<Move> LineView::movesTo(std::optional<qsizetype> index) const {
    return index ? std::vector(line_.moves.begin(), line_.moves.end() - (texts_.size() - 1 - *index))
                 : std::vector<Move>();
}

std::optional<qsizetype> LineView::indexAt(QPoint point) const {
    const std::vector<QRect> all = cells();
    const auto found = std::ranges::find_if(all, [point](const QRect& cell) { return cell.contains(point); });
    return found == all.end() ? std::nullopt : std::optional(found - all.begin());
}

void LineView::pointAt(std::optional<qsizetype> index) {
    if (std::exchange(pointed_, index) == index)
        return;
    setCursor(index ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
    emit pointedAt(movesTo(index));
}

void LineView::paintEvent(QPaintEvent* /*event*/) {
    if (texts_.isEmpty())
        return;
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; const QRect& cell : cells()) {
        if (index == pointed_) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors.alternateBase());
            painter.drawRoundedRect(cell, 5, 5);
        }
        painter.setPen(
            colors.color(index <= pointed_.value_or(0) ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(cell, Qt::AlignCenter,
                         fontMetrics().elidedText(texts_[index++], Qt::ElideRight, cell.width()));
    }
    painter.setFont(scoreFont());
    painter.setPen(colors.text().color());
    painter.drawText(rect(), Qt::AlignVCenter, scoreText(line_.score));
}

void LineView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(indexAt(event->pos()));
}

void LineView::mousePressEvent(QMouseEvent* event) {
    if (const auto index = indexAt(event->pos()); index && event->button() == Qt::LeftButton)
        emit chosen(movesTo(index));
}

void LineView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

} // namespace adoube
