#include "panels/play/ladder_chart.h"

#include "look/parts.h"
#include "text/odds_names.h"

#include <QApplication>
#include <QPainter>

namespace adoube {
namespace {

/// The marks differ in shape as well as in colour.
void paintScore(QPainter& painter, QPointF centre, GameScore score) {
    const QPalette colors = QApplication::palette();
    painter.setPen(Qt::NoPen);
    if (score == GameScore::Draw) {
        painter.setBrush(colors.placeholderText());
        painter.drawEllipse(centre, 4, 4);
        return;
    }
    const qreal up = score == GameScore::Win ? -1 : 1;
    painter.setBrush(score == GameScore::Win ? colors.link() : colors.brightText());
    painter.drawPolygon(QPolygonF({{0, 6.5 * up}, {6, -4.5 * up}, {-6, -4.5 * up}}).translated(centre));
}

} // namespace

LadderChart::LadderChart(std::vector<CareerGame> career)
    : next_(nextRung(career)), games_(std::move(career)) {
    constexpr std::ptrdiff_t maxShown = 24;
    std::erase_if(games_, [](const CareerGame& game) { return !game.rung; });
    const auto count = [this](GameScore score) {
        return std::ranges::count(games_, score, &CareerGame::score);
    };
    setAccessibleName(tr("Your progress"));
    setAccessibleDescription(tr("Won %1, drawn %2, lost %3")
                                 .arg(count(GameScore::Win))
                                 .arg(count(GameScore::Draw))
                                 .arg(count(GameScore::Loss)));
    games_.erase(games_.begin(), games_.end() - std::min(maxShown, std::ssize(games_)));
}

QSize LadderChart::sizeHint() const {
    return {70 * grid, 4 * grid * rungCount};
}

qreal LadderChart::heightOf(Rung rung) const {
    return height() * (rungCount - indexOf(rung) - 0.5) / rungCount;
}

int LadderChart::paintRungs(QPainter& painter) const {
    const QPalette colors = QApplication::palette();
    const QFont bold = scaledFont(font(), 1, QFont::DemiBold);
    int namesEnd = 0;
    for (const Rung rung : firstValuesOf<Rung, rungCount>())
        namesEnd = std::max(namesEnd, QFontMetrics(bold).horizontalAdvance(titleOf(rung)));
    for (const Rung rung : firstValuesOf<Rung, rungCount>()) {
        const int middle = qRound(heightOf(rung));
        painter.setFont(rung == next_ ? bold : font());
        painter.setPen((rung == next_ ? colors.text() : colors.placeholderText()).color());
        painter.drawText(QRect(0, middle - 2 * grid, namesEnd + 1, 4 * grid),
                         Qt::AlignRight | Qt::AlignVCenter, titleOf(rung));
        QColor rule = colors.placeholderText().color();
        rule.setAlphaF(0.3F);
        painter.fillRect(namesEnd + 2 * grid, middle, width(), 1, rule);
    }
    return namesEnd;
}

void LadderChart::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    const qreal left = paintRungs(painter) + 4 * grid;
    const qreal stride =
        (width() - left - 2 * grid) / static_cast<qreal>(std::max<std::size_t>(8, games_.size()));
    QPolygonF path;
    for (const CareerGame& game : games_)
        path << QPointF(left + stride * static_cast<qreal>(path.size()), heightOf(*game.rung));
    path << QPointF(left + stride * static_cast<qreal>(path.size()), heightOf(next_));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.placeholderText(), 1.5));
    painter.drawPolyline(path);
    for (qsizetype index = 0; const CareerGame& game : games_)
        paintScore(painter, path[index++], game.score);
    painter.setPen(QPen(colors.link(), 2));
    painter.setBrush(colors.window());
    painter.drawEllipse(path.last(), 6.5, 6.5);
}

} // namespace adoube
