#include "panels/play/ladder_picture.h"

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

LadderPicture::LadderPicture(std::vector<CareerGame> career, Pictures pictures)
    : career_(std::move(career)), pictures_(std::move(pictures)) {
    setAccessibleName(tr("Your progress"));
    setMinimumHeight(5 * grid * rungCount);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LadderPicture::setStep(const LadderStep& step) {
    step_ = step;
    const auto count = [this](GameScore score) {
        return std::ranges::count_if(
            career_, [score](const CareerGame& game) { return game.ladderStep && game.score == score; });
    };
    setAccessibleDescription(tr("Won %1, drawn %2, lost %3")
                                 .arg(count(GameScore::Win))
                                 .arg(count(GameScore::Draw))
                                 .arg(count(GameScore::Loss)));
    update();
}

std::vector<GameScore> LadderPicture::scoresAt(Rung rung) const {
    std::vector<GameScore> scores;
    for (const CareerGame& game : career_) {
        if (game.ladderStep && game.ladderStep->rung == rung && game.ladderStep->opponent == step_.opponent)
            scores.push_back(game.score);
    }
    return scores;
}

void LadderPicture::paintLegend(QPainter& painter, Rung rung, QRect row) const {
    const QPalette colors = QApplication::palette();
    const bool isNext = rung == step_.rung;
    const auto kind = oddsAt(rung);
    const int side = std::min(row.height() - grid, 6 * grid);
    const Picture odds = kind ? pictures_.odds(oddsOf(*kind)) : pictures_.squares({{.text = "="}});
    painter.drawPixmap(row.left(), row.center().y() + 1 - side / 2,
                       roundedPixmap(odds, {qRound(side * odds.aspect), side}, devicePixelRatioF()));
    row.adjust(2 * side + 3 * grid / 2, 0, -grid, 0);

    QRect taken;
    painter.setFont(scaledFont(font(), 1, isNext ? QFont::DemiBold : QFont::Normal));
    painter.setPen(colors.color(rung > step_.rung ? QPalette::PlaceholderText : QPalette::Text));
    painter.drawText(row, Qt::AlignVCenter | Qt::TextWordWrap, titleOf(rung), &taken);
    row.setLeft(taken.right() + 2 * grid);
    if (const QString here = tr("You are here");
        isNext && painter.fontMetrics().horizontalAdvance(here) < row.width()) {
        painter.setPen(colors.link().color());
        painter.drawText(row, Qt::AlignVCenter, here, &taken);
        row.setLeft(taken.right() + 2 * grid);
    }
    const QString rating = tr("Even game for a rating of about %1")
                               .arg(roundedRating(indexOf(difficultyOf({rung, step_.opponent}))));
    if (painter.setFont(font()); width() > 90 * grid) {
        painter.setPen(colors.placeholderText().color());
        painter.drawText(row.adjusted(0, 0, -grid, 0), Qt::AlignVCenter | Qt::AlignRight, rating, &taken);
        row.setRight(taken.left() - 2 * grid);
    }
    const std::vector<GameScore> scores = scoresAt(rung);
    int x = row.right() - grid;
    for (auto score = scores.rbegin(); score != scores.rend() && x > row.left(); ++score, x -= 2 * grid)
        paintScore(painter, QPointF(x, row.center().y() + 1), *score);
}

void LadderPicture::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int pitch = height() / rungCount;
    const int thickness = std::max(4, pitch / 10);
    const QRect ladder(3 * grid / 2, 0, std::min(pitch * 3 / 2, width() / 7), pitch * rungCount);
    const auto rowOf = [&](Rung rung) {
        return QRect(0, (rungCount - 1 - indexOf(rung)) * pitch, width(), pitch);
    };
    const auto bar = [&](const QRect& rect, const QBrush& brush) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(rect, thickness / 2.0, thickness / 2.0);
    };

    QColor tint = colors.highlight().color();
    tint.setAlphaF(0.16F);
    bar(rowOf(step_.rung), tint);
    // The part of the ladder that has been climbed has the accent colour.
    const int climbed = rowOf(step_.rung).bottom() - 2 * thickness;
    for (const Rung rung : allRungs) {
        const QRect row = rowOf(rung);
        bar({ladder.left(), row.bottom() - 2 * thickness, ladder.width(), thickness},
            rung <= step_.rung ? colors.highlight() : colors.mid());
        paintLegend(painter, rung, row.adjusted(ladder.right() + 2 * grid, 0, 0, 0));
    }
    for (const int left : {ladder.left(), ladder.right() + 1 - thickness}) {
        bar({left, 0, thickness, ladder.height()}, colors.mid());
        bar({left, climbed, thickness, ladder.height() - climbed}, colors.highlight());
    }
    const int side = std::min(pitch - 2 * thickness, ladder.width() - 2 * thickness);
    const QRect king(ladder.center().x() + 1 - side / 2, climbed - side, side, side);
    // Without a disc behind it, a black king would be lost on the dark palette.
    painter.drawEllipse(king);
    painter.drawPixmap(king.topLeft(), pictures_.pieceSet().pixmap({usersColorAt(step_), Role::King}, side,
                                                                   devicePixelRatioF()));
}

} // namespace adoube
