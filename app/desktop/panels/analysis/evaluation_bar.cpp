#include "panels/analysis/evaluation_bar.h"

#include "look/side_colors.h"
#include "panels/analysis/score_text.h"
#include "review/review.h"

#include <QApplication>
#include <QPainter>

namespace adoube {

EvaluationBar::EvaluationBar(const Analysis& analysis, const Document& document, QWidget* parent)
    : QWidget(parent), analysis_(analysis), document_(document) {
    setAccessibleName(tr("Evaluation"));
    connect(&analysis, &Analysis::changed, this, &EvaluationBar::refresh);
    hide();
}

void EvaluationBar::setOrientation(Color bottom) {
    bottom_ = bottom;
    update();
}

void EvaluationBar::refresh() {
    setVisible(analysis_.isOn());
    std::optional<Score> score = finalScore(document_.game(), document_.cursor());
    if (!analysis_.lines().empty() && !analysis_.showsThreat())
        score = analysis_.lines().front().score;
    if (!score || std::exchange(score_, *score) == *score)
        return;
    setAccessibleDescription(scoreText(score_));
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/) {
    const auto mate = score_.forcedMate();
    const double decided = mate && mate->winner == bottom_ ? 1 : 0;
    const int share = qRound(height() * (mate ? decided : winPercent(score_, bottom_) / 100));
    QPainter painter(this);
    painter.fillRect(rect(), colorOfSide(opposite(bottom_)));
    painter.fillRect(0, height() - share, width(), share, colorOfSide(bottom_));
    painter.fillRect(0, height() / 2 - 1, width(), 2, QApplication::palette().highlight());
    painter.setPen(QApplication::palette().mid().color());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace adoube
