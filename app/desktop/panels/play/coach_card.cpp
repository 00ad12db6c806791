#include "panels/play/coach_card.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "text/game_labels.h"
#include "text/review_words.h"

#include <QLabel>
#include <QPushButton>

namespace adoube {

CoachCard::CoachCard(Workspace& workspace)
    : workspace_(workspace),
      heading_(makeHeading({}, 1.15)),
      text_(makeParagraph()),
      buttons_(new QWidget),
      retry_(makeButton(tr("Try again"))),
      reveal_(makeButton(tr("Show me"))),
      showWhy_(makeButton(tr("Show why"))) {
    setLook(this, Look::Notice);
    text_->setObjectName("coachWords");
    QPushButton* playOn = makeButton(tr("Play on"));
    auto* row = new FlowLayout(grid / 2, buttons_);
    for (QPushButton* button : {retry_, reveal_, showWhy_, playOn})
        row->addWidget(button);
    QVBoxLayout* column = makeColumn(this, 3 * grid / 2, grid / 2);
    column->addWidget(heading_);
    column->addWidget(text_);
    column->addWidget(buttons_);
    hide();

    connect(retry_, &QPushButton::clicked, this, [this] { workspace_.liveGame()->takeBack(); });
    connect(reveal_, &QPushButton::clicked, this, [this] { coach().reveal(); });
    connect(playOn, &QPushButton::clicked, this, [this] { coach().playOn(); });
    connect(showWhy_, &QPushButton::clicked, this, [this] {
        const Game& game = workspace_.document().game();
        emit lineWanted(game.parent(game.endOfLine()), coach().stop()->explanation.line.moves());
    });
    connect(&workspace, &Workspace::playChanged, this, &CoachCard::refresh);
    connect(&workspace, &Workspace::activityChanged, this, &CoachCard::refresh);
}

void CoachCard::refresh() {
    const PlayActivity* play = workspace_.liveGame() ? workspace_.playActivity() : nullptr;
    const bool isStopped = play != nullptr && play->coach() != nullptr && play->coach()->stop();
    QString text;
    if (isStopped) {
        const bool isExplaining = coach().phase() == Coach::Phase::Explaining;
        text = wordsOf(coach());
        setLook(retry_, isExplaining ? Look::Primary : Look::Normal);
        reveal_->setVisible(!isExplaining);
        showWhy_->setVisible(isExplaining);
    } else if (const auto clue = play && !workspace_.liveGame()->isPaused() ? play->clue() : std::nullopt) {
        text = ReviewWords::clue(*clue) + (play->hint() ? QString() : ' ' + tr("Ask again to see the move."));
    }
    heading_->setText(isStopped ? tr("Wait a moment") : tr("Hint"));
    buttons_->setVisible(isStopped);
    setHidden(text.isEmpty());
    if (text == text_->text())
        return;
    text_->setText(text);

    // The move of a hint is spoken by the page.
    if (isStopped || (!text.isEmpty() && !play->hint()))
        emit said(text);
}

QString CoachCard::wordsOf(const Coach& coach) {
    const Coach::Stop& stop = *coach.stop();
    const Position& position =
        stop.explanation.line.at(stop.explanation.kind.lapse == Lapse::Allowed ? 1 : 0);
    if (stop.explanation.kind.lapse == Lapse::Missed)
        return tr("You had something much better.") + ' ' + ReviewWords::clue(stop.clue);
    const QString guess =
        stop.guess ? ReviewWords::moves(Line(position, std::vector{*stop.guess}), 0, 1) : QString();
    if (coach.phase() == Coach::Phase::Explaining)
        return (stop.isFound ? tr("Yes, %1.").arg(guess) + ' ' : QString()) +
               tr("Your move %1 is a blunder: %2")
                   .arg(ReviewWords::moves(stop.explanation.line, 0, 1),
                        ReviewWords::reason(stop.explanation));
    if (stop.guess && coach.phase() == Coach::Phase::Asking)
        return tr("%1 is not the danger.").arg(guess) + ' ' + ReviewWords::clue(stop.clue);
    return tr("That move is a blunder. What can %1 do now? Play the reply on the board.")
        .arg(GameLabels::color(position.turn()));
}

} // namespace adoube
