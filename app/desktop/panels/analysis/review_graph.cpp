#include "panels/analysis/review_graph.h"

#include "look/parts.h"
#include "look/side_colors.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace adoube {
namespace {

/// The marks differ in shape and size, as well as in colour.
void paintErrorMark(QPainter& painter, QPointF centre, Verdict verdict) {
    constexpr EnumArray<Verdict, QRgb, 4> colors{{0, 0x4f9bd9, 0xe39a1f, 0xd9483b}};
    painter.setPen(QPen(colorOfSide(Color::White), 1));
    painter.setBrush(QColor(colors[verdict]));
    if (verdict == Verdict::Blunder)
        painter.drawPolygon(QPolygonF({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}).translated(centre));
    else if (verdict == Verdict::Mistake)
        painter.drawRect(QRectF(-4, -4, 8, 8).translated(centre));
    else
        painter.drawEllipse(centre, 3.5, 3.5);
}

} // namespace

ReviewGraph::ReviewGraph() {
    setAccessibleName(tr("Winning chances"));
    setMinimumHeight(5 * grid);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setReview(const ReviewSummary& review, std::vector<std::optional<MoveTime>> times) {
    times_ = std::move(times);
    review_ = review;
    background_ = {};
    update();
}

void ReviewGraph::setCurrent(NodeId id) {
    current_ = id;
    update();
}

QRectF ReviewGraph::plot() const {
    return QRectF(rect()).adjusted(0, grid / 2.0, 0, -grid / 2.0 - timesHeight());
}

qreal ReviewGraph::timesHeight() const {
    return std::ranges::any_of(times_, &std::optional<MoveTime>::has_value) ? std::min(height() / 4, 6 * grid)
                                                                            : 0;
}

/// The bars follow the square root of the time, so that one long think does not flatten the rest.
void ReviewGraph::paintTimes(QPainter& painter) const {
    const auto sizeOf = [](const std::optional<MoveTime>& time) {
        return time ? std::sqrt(static_cast<qreal>(time->spent.count())) : 0;
    };
    const qreal largest = std::max(1.0, sizeOf(*std::ranges::max_element(times_, {}, sizeOf)));
    const qreal barWidth = std::max(1.0, 0.8 * plot().width() / static_cast<qreal>(times_.size()));
    for (std::size_t index = 0; index < times_.size(); ++index) {
        const qreal barHeight = (timesHeight() - 3) * sizeOf(times_[index]) / largest;
        painter.fillRect(QRectF(pointOf(index).x() - barWidth, height() - barHeight, barWidth, barHeight),
                         QColor(index % 2 == 0 ? 0x857e70 : 0xc4bca9));
    }
}

QPointF ReviewGraph::pointOf(std::size_t index) const {
    const qreal along = static_cast<qreal>(index) / static_cast<qreal>(review_.nodes.size() - 1);
    return {plot().left() + along * plot().width(),
            plot().bottom() -
                plot().height() * review_.judge.winPercentFor(Color::White, review_.scores[index]) / 100};
}

std::optional<std::size_t> ReviewGraph::indexOfNode(NodeId id) const {
    const auto found = std::ranges::find(review_.nodes, id);
    return found == review_.nodes.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - review_.nodes.begin()));
}

void ReviewGraph::paintBackground() {
    background_ = QPixmap(size() * devicePixelRatio());
    background_.setDevicePixelRatio(devicePixelRatio());
    background_.fill(Qt::transparent);
    QPainter painter(&background_);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5 - timesHeight()), 6, 6);
    painter.fillPath(frame, colorOfSide(Color::Black));
    QPolygonF whites{QPointF(0, height())};
    for (std::size_t index = 0; index < review_.nodes.size(); ++index)
        whites << pointOf(index);
    whites << QPointF(width(), height());
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOfSide(Color::White));
    painter.drawPolygon(whites);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    const QColor rule(0x9a9384);
    painter.fillRect(QRectF(0, plot().center().y(), width(), 1), rule);
    painter.strokePath(frame, QPen(rule));
    if (timesHeight() > 0)
        paintTimes(painter);
    for (const ReviewedMove& error : review_.errors)
        paintErrorMark(painter, pointOf(*indexOfNode(error.node)), error.verdict);
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    if (review_.nodes.empty())
        return;
    if (background_.size() != size() * devicePixelRatio())
        paintBackground();
    QPainter painter(this);
    painter.drawPixmap(0, 0, background_);
    if (const auto index = indexOfNode(current_))
        painter.fillRect(std::clamp(qRound(pointOf(*index).x()) - 1, 1, width() - 3), 1, 2, height() - 2,
                         QApplication::palette().highlight());
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    if (review_.nodes.empty() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const qreal along = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    emit nodeChosen(
        review_
            .nodes[static_cast<std::size_t>(qRound(along * static_cast<qreal>(review_.nodes.size() - 1)))]);
}

} // namespace adoube
