#include "panels/insights/trend_chart.h"

#include "look/parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace adoube {

TrendChart::TrendChart(std::vector<Point> points, QString unit)
    : points_(std::move(points)), unit_(std::move(unit)), low_(points_.front().value), high_(low_) {
    for (const Point& point : points_) {
        low_ = std::min({low_, point.value, point.peerValue.value_or(low_)});
        high_ = std::max({high_, point.value, point.peerValue.value_or(high_)});
    }
    for (const double step : {2, 5, 10, 20, 50, 100, 200, 500, 1000}) {
        step_ = step;
        if (high_ - low_ <= 3 * step)
            break;
    }
    low_ = std::floor(low_ / step_) * step_;
    high_ = std::max(low_ + step_, std::ceil(high_ / step_) * step_);
    setMinimumHeight(22 * grid);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFont(scaledFont(font(), 0.85));
    setCurrent(points_.size() - 1);
}

QRectF TrendChart::plot() const {
    return QRectF(rect()).adjusted(5.5 * grid, 3.5 * grid, -grid, -3 * grid);
}

QPointF TrendChart::placeOf(std::size_t index, double value) const {
    return {plot().left() +
                plot().width() * static_cast<qreal>(index) / static_cast<qreal>(points_.size() - 1),
            plot().bottom() - plot().height() * (value - low_) / (high_ - low_)};
}

void TrendChart::paintAxes(QPainter& painter) const {
    const QPalette colors = QApplication::palette();
    painter.setPen(colors.color(QPalette::PlaceholderText));
    for (int rule = 0; low_ + rule * step_ <= high_; ++rule) {
        const double value = low_ + rule * step_;
        const int y = qRound(placeOf(0, value).y());
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1), colors.alternateBase());
        painter.drawText(QRectF(0, y - grid, plot().left() - grid, 2 * grid),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(value) + unit_);
    }
    const QRectF foot(plot().left(), 0, plot().width(), height());
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, points_.front().period);
    painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, points_.back().period);
    painter.setPen(colors.color(QPalette::Text));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignTop, accessibleDescription());
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    QPolygonF own;
    QPolygonF peers;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        own << placeOf(index);
        if (points_[index].peerValue)
            peers << placeOf(index, *points_[index].peerValue);
    }
    painter.setPen(QPen(colors.placeholderText(), 1.5, Qt::DashLine));
    painter.drawPolyline(peers);
    painter.setPen(QPen(colors.highlight(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(own);
    painter.setBrush(hasFocus() ? colors.highlight() : colors.base());
    painter.drawEllipse(placeOf(current_), 4.5, 4.5);
}

void TrendChart::setCurrent(std::size_t index) {
    current_ = index;
    const Point& point = points_[index];
    QString text = QString("%1: %2%3").arg(point.period).arg(qRound(point.value)).arg(unit_);
    if (point.peerValue)
        text += " · " + tr("Peers: %1%2").arg(qRound(*point.peerValue)).arg(unit_);
    setAccessibleDescription(text);
    update();
}

void TrendChart::mouseMoveEvent(QMouseEvent* event) {
    const qreal along = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    setCurrent(static_cast<std::size_t>(qRound(along * static_cast<qreal>(points_.size() - 1))));
}

void TrendChart::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton)
        emit chosen(current_);
}

void TrendChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left)
        setCurrent(current_ - std::min<std::size_t>(current_, 1));
    else if (event->key() == Qt::Key_Right)
        setCurrent(std::min(current_ + 1, points_.size() - 1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen(current_);
    else
        QWidget::keyPressEvent(event);
}

} // namespace adoube
