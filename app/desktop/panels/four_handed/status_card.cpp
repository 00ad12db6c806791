#include "panels/four_handed/status_card.h"

#include "chaturanga/record.h"
#include "look/parts.h"
#include "look/picture_card.h"
#include "text/four_handed_words.h"

#include <QLabel>
#include <QPainter>

namespace adoube {
namespace {

Picture dieShowing(chaturanga::Throw thrown) {
    return {[pips = indexOf(thrown)](QPainter& painter, const QRect& rect) {
        painter.fillRect(rect, QColor(0xf1e4c8));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x171310));
        const qreal step = 0.24 * rect.width();
        QList<QPointF> places{{-step, step}, {step, -step}};
        if (pips >= 4)
            places << QPointF(-step, -step) << QPointF(step, step);
        if (pips % 2 != 0)
            places << QPointF();
        for (const QPointF place : places)
            painter.drawEllipse(QRectF(rect).center() + place, 0.38 * step, 0.38 * step);
    }};
}

} // namespace

StatusCard::StatusCard(const FourHandedSession& session)
    : session_(session),
      die_(new QLabel),
      headline_(makeHeading()),
      advice_(makeParagraph({}, Look::Muted)),
      explanation_(makeParagraph({}, Look::Accent)) {
    setLook(this, Look::Card);
    headline_->setObjectName("headline");
    advice_->setObjectName("advice");
    explanation_->setObjectName("explanation");
    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addWidget(headline_);
    words->addWidget(advice_);
    QHBoxLayout* top = makeRow(nullptr, 3 * grid / 2);
    top->addWidget(die_);
    top->addLayout(words, 1);
    QVBoxLayout* column = makeColumn(this, 3 * grid / 2, grid / 2);
    column->addLayout(top);
    column->addWidget(explanation_);
    connect(&session, &FourHandedSession::changed, this, &StatusCard::refresh);
}

QString StatusCard::text() const {
    return QString("%1. %2").arg(headline(), advice());
}

void StatusCard::refresh() {
    const auto thrown = shownThrow();
    die_->setVisible(thrown.has_value());
    if (thrown)
        die_->setPixmap(roundedPixmap(dieShowing(*thrown), {5 * grid, 5 * grid}, devicePixelRatioF()));
    headline_->setText(headline());
    advice_->setText(advice());
    explanation_->setText(explanation());
    explanation_->setVisible(!explanation_->text().isEmpty());
}

std::optional<chaturanga::Throw> StatusCard::shownThrow() const {
    if (!session_.isAtEnd())
        return session_.game().mainLine.turns[session_.cursor()].turn.thrown;
    return session_.isLive() ? session_.game().nextThrow() : std::nullopt;
}

QString StatusCard::headline() const {
    if (const auto outcome = session_.isAtEnd() ? session_.game().outcome() : std::nullopt)
        return FourHandedWords::result(*outcome);
    if (session_.isPaused())
        return tr("Paused");
    const QString army = FourHandedWords::army(session_.position().turn());
    return (session_.allowedMoves().empty() ? tr("%1 to move") : tr("Your move, %1")).arg(army);
}

QString StatusCard::advice() const {
    if (const auto outcome = session_.isAtEnd() ? session_.game().outcome() : std::nullopt)
        return FourHandedWords::reason(outcome->reason);
    const chaturanga::Position& position = session_.position();
    const chaturanga::Team enemies = opposite(teamOf(position.turn()));
    QStringList sentences;
    if (const auto thrown = shownThrow()) {
        sentences << FourHandedWords::thrown(*thrown);
        if (position.legalMoves(thrown).empty())
            sentences << tr("It cannot be used.");
    }
    if ((position.board().pieces(position.turn(), chaturanga::Kind::King) & position.attackedBy(enemies))
            .any())
        sentences << tr("The king is attacked, and nobody calls check.");
    return sentences.isEmpty() ? tr("Take both kings of %1.").arg(FourHandedWords::team(enemies))
                               : sentences.join(' ');
}

QString StatusCard::explanation() const {
    constexpr qsizetype longestNote = 300;
    const chaturanga::Game& game = session_.game();
    const std::size_t turns = session_.cursor();
    QStringList sentences;
    // Once the game is over, what an army may still do no longer matters.
    const bool isOver = session_.isAtEnd() && game.outcome();
    for (std::size_t index = turns - std::min(turns, isOver ? 1 : chaturanga::allArmies.size());
         index < turns; ++index)
        sentences << FourHandedWords::consequences(game.positionAt(index), game.mainLine.turns[index].turn);

    std::string note = turns == 0 ? game.mainLine.comment : game.mainLine.turns[turns - 1].comment;
    for (const chaturanga::Line& variation :
         turns == 0 ? std::span<const chaturanga::Line>() : game.mainLine.turns[turns - 1].variations)
        note += " (" + toText(game.positionAt(turns - 1), variation) + ')';
    const QString whole = QString::fromStdString(note).simplified();

    // Only the latest rules are explained, so that the moves keep their room.
    sentences = sentences.mid(sentences.size() - std::min<qsizetype>(2, sentences.size()));
    sentences << (whole.size() > longestNote ? whole.left(longestNote) + "…" : whole);
    return sentences.join(' ').trimmed();
}

} // namespace adoube
