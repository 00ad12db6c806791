#include "places/four_handed_lesson_page.h"

#include "board/board_view.h"
#include "look/parts.h"
#include "places/preview_pane.h"
#include "scenes/four_handed_scenes.h"
#include "text/four_handed_words.h"

#include <QListWidget>

namespace adoube {

FourHandedLessonPage::FourHandedLessonPage(const PlaceServices& services)
    : PlacePage(Place::History, services, tr("Chaturanga")),
      pane_(new PreviewPane(this, fourHandedPieceTraits())),
      reveal_(makeButton(tr("Show me"))),
      next_(makeButton({}, Look::Primary)) {
    pane_->addButton(reveal_);
    pane_->addButton(next_);
    pane_->board().setFocusPolicy(Qt::StrongFocus);
    pane_->board().setOrientation(boardSideOf(chaturanga::Army::Red));
    next_->setAutoDefault(true);
    connect(reveal_, &QPushButton::clicked, this, &FourHandedLessonPage::completeStep);
    connect(next_, &QPushButton::clicked, this, &FourHandedLessonPage::goOn);
    connect(&pane_->board(), &BoardView::moveRequested, this, &FourHandedLessonPage::tryMove);
    connect(&pane_->board(), &BoardView::moveRefused, this, [this](Square from, Square to) {
        const FourHandedStep& step = steps_[shown_];
        pane_->setTexts(step.title, step.prompt,
                        FourHandedWords::refusal(step.position, std::nullopt, from, to));
    });
}

StoredTab FourHandedLessonPage::toStored() const {
    return {.place = place(), .lesson = QString::fromUtf8(FourHandedStep::lessonKey)};
}

void FourHandedLessonPage::fill(QVBoxLayout& column) {
    // The steps name their squares, so the coordinates are always shown.
    const BoardStyle style = services().settings.preferences().board;
    pane_->setBoardStyle({.colors = style.colors, .animated = style.animated});
    list_ = makeList();
    list_->setAccessibleName(tr("Steps"));
    for (const FourHandedStep& step : steps_)
        list_->addItem(step.title);
    QFrame* card = makeSection();
    card->layout()->addWidget(list_);
    column.addWidget(card, 1);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            showStep(static_cast<std::size_t>(row));
    });
    list_->setCurrentRow(static_cast<int>(shown_));
}

void FourHandedLessonPage::arrange(const QRect& area) {
    placeBeside(*pane_, area.width() - std::clamp(area.width() / 5, 32 * grid, 44 * grid), area);
}

void FourHandedLessonPage::showStep(std::size_t index) {
    shown_ = index;
    const FourHandedStep& step = steps_[index];
    BoardScene scene = sceneOf(step.position);

    // The first step names the pieces.
    for (const Square square : index == 0 ? step.position.board().pieces(step.position.turn()) : Bitboard())
        scene.labels.push_back({square, FourHandedWords::kind(step.position.board().pieceAt(square)->kind)});
    pane_->board().setScene(scene, Transition::Jump);
    pane_->board().setInput(BoardInput::Move, optionsFor(step.position.legalMoves()));
    pane_->setTexts(step.title, step.prompt);
    reveal_->show();
    next_->hide();
    announce(step.prompt);
}

void FourHandedLessonPage::tryMove(const BoardMove& entered) {
    const FourHandedStep& step = steps_[shown_];
    if (entered.from == step.move.from && entered.to == step.move.to) {
        completeStep();
        return;
    }
    const QString reply = tr("Not that move. Try again.");
    pane_->setTexts(step.title, step.prompt, reply);
    announce(reply);
}

void FourHandedLessonPage::completeStep() {
    const FourHandedStep& step = steps_[shown_];
    const bool isLast = shown_ + 1 == steps_.size();
    chaturanga::Game game{.start = step.position};
    game.play({.move = step.move});
    pane_->board().setScene(sceneOf(game, 1));
    pane_->board().setInput(BoardInput::None);
    pane_->setTexts(step.title, step.closing);
    next_->setText(isLast ? tr("Play a game") : tr("Next"));
    next_->show();
    next_->setFocus();
    reveal_->hide();
    announce(step.closing);
    if (isLast)
        services().progress.addAttempt(AttemptKind::Lesson, FourHandedStep::lessonKey, 1);
}

void FourHandedLessonPage::goOn() {
    if (shown_ + 1 < steps_.size())
        list_->setCurrentRow(static_cast<int>(shown_) + 1);
    else
        services().actions[Command::PlayFourHanded]->trigger();
}

} // namespace adoube
