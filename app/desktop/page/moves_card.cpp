#include "page/moves_card.h"

#include "learning/drills.h"
#include "look/icons.h"
#include "look/parts.h"
#include "moves/branch_chooser.h"
#include "moves/moves_view.h"
#include "notation/letters.h"
#include "openings/openings.h"
#include "panels/printed/printed_text_view.h"
#include "text/game_labels.h"
#include "text/law_words.h"
#include "text/odds_names.h"

#include <QMenu>

namespace adoube {
namespace {

QWidget* makePlayButtons(const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    auto* buttons = new QWidget;
    QHBoxLayout* row = makeRow(buttons, 0);
    for (QAction* action : actions)
        row->addWidget(makeWideToolButton(action, style));
    return buttons;
}

} // namespace

MovesCard::MovesCard(Workspace& workspace, PrintedScoreCursor& score, const Actions& actions,
                     const Settings& settings)
    : workspace_(workspace),
      title_(makeHeading()),
      occasion_(makeParagraph({}, Look::Muted)),
      odds_(makeParagraph({}, Look::Accent)),
      laws_(makeParagraph({}, Look::Accent)),
      opening_(makeLabel({}, Look::Muted)),
      bookText_(makeChip(tr("Book text"))),
      setUp_(makeActionButton(actions[Command::SetUpPosition])),
      moves_(new MovesView(workspace.document(), settings)),
      printed_(new PrintedTextView(score)),
      playButtons_(buildPlayButtons(actions)),
      lawButtons_(
          makePlayButtons(actions.list({Command::Jadoube, Command::DemandMate, Command::ClaimSetupError}),
                          Qt::ToolButtonTextOnly)),
      nextSteps_(makePlayButtons(
          actions.list({Command::Review, Command::Analyse, Command::Rematch, Command::NewGame}),
          Qt::ToolButtonTextUnderIcon)) {
    using enum Command;
    setLook(this, Look::Card);
    title_->setObjectName("title");
    occasion_->setObjectName("occasion");
    odds_->setObjectName("odds");
    laws_->setObjectName("laws");
    opening_->setObjectName("opening");
    opening_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bookText_->setChecked(true);
    bookText_->setToolTip(tr("Show the game as the book prints it, or as a list of moves"));
    connect(bookText_, &QPushButton::toggled, this, &MovesCard::refresh);
    moves_->addActions(actions.list({CommentAfter, CommentBefore, MarkDiagram, CorrectMove, InsertMoves,
                                     PromoteVariation, DemoteVariation, MakeMainLine, ToggleFold,
                                     DeleteVariation, DeleteFromHere, PlayFromHere}));

    QVBoxLayout* heading = makeColumn(nullptr, 0, 2);
    heading->setContentsMargins(grid, grid, grid, grid / 2);
    for (QLabel* label : {title_, occasion_, odds_, laws_, opening_})
        heading->addWidget(label);

    heading->addWidget(setUp_, 0, Qt::AlignLeft);
    setUp_->setObjectName("setUp");
    QVBoxLayout* layout = makeColumn(this, grid, grid / 2);
    QHBoxLayout* top = makeRow(nullptr, 0);
    top->addLayout(heading, 1);
    top->addWidget(bookText_, 0, Qt::AlignTop);
    layout->addLayout(top);
    // The rule shows where the list begins, when it has scrolled under the heading.
    auto* rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    layout->addWidget(rule);
    layout->addWidget(moves_, 1);
    layout->addWidget(printed_, 1);
    layout->addWidget(new BranchChooser(workspace.document(), settings));
    layout->addLayout(buildStepButtons(actions));
    layout->addWidget(playButtons_);
    layout->addWidget(lawButtons_);
    layout->addWidget(nextSteps_);

    connect(&workspace.document(), &Document::gameChanged, this, &MovesCard::refresh);
    connect(&workspace.document(), &Document::cursorMoved, this, &MovesCard::showOpening);
    connect(&workspace.document(), &Document::cursorMoved, this, &MovesCard::showLaws);
    connect(&workspace, &Workspace::activityChanged, this, &MovesCard::refresh);
    connect(&workspace, &Workspace::playChanged, this, &MovesCard::refresh);
    refresh();
    showLaws();
}

QWidget* MovesCard::buildPlayButtons(const Actions& actions) {
    using enum Command;
    auto* buttons = new QWidget;
    QHBoxLayout* row = makeRow(buttons, 0);
    for (QAction* action : actions.list({TakeBack, Hint, Pause, OfferDraw, Resign})) {
        QToolButton* button = makeWideToolButton(action, Qt::ToolButtonTextUnderIcon);
        row->addWidget(button);
        if (action != actions[OfferDraw])
            continue;
        // One button both offers and claims a draw, since a player who can claim one need not offer it.
        QAction* claim = actions[ClaimDraw];
        connect(claim, &QAction::enabledChanged, button, [=](bool claimable) {
            button->removeAction(button->defaultAction());
            button->setDefaultAction(claimable ? claim : action);
        });
    }
    return buttons;
}

QLayout* MovesCard::buildStepButtons(const Actions& actions) {
    using enum Command;
    QHBoxLayout* row = makeRow(nullptr, 0);
    for (QAction* action : actions.list({First, Previous, Autoplay, Next, Last, Flip})) {
        QToolButton* button = makeToolButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAutoRepeat(action == actions[Previous] || action == actions[Next]);
        row->addWidget(button);
        if (action == actions[Autoplay])
            autoplayButton_ = button;
    }
    auto* sharing = new QMenu(this);
    sharing->addActions(actions.list({CopyCleanPgn, CopyFen, CopyDiagram}));
    sharing->addSeparator();
    sharing->addAction(actions[CopyToFile]);
    sharing->addActions(actions.list({SaveDiagram, SaveAnimation, SaveWebPage, SavePdf, Print}));
    shareButton_ = makeMenuButton(lineIcon("share"), tr("Share or print"), sharing);
    shareButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(shareButton_);
    return row;
}

void MovesCard::refresh() {
    const Document& document = workspace_.document();
    const Tags& tags = document.game().tags();
    const LiveGame* liveGame = workspace_.liveGame();
    // The board may have been set up wrongly on purpose, and then only the tag has the odds.
    const auto odds = document.arbiter().odds() ? document.arbiter().odds() : agreedOdds(document.game());
    const QString variant = GameLabels::variant(document.game().variant());
    showTitle();
    occasion_->setText(GameLabels::dotted(
        {liveGame ? QString() : GameLabels::occasion(tags), variant, GameLabels::result(tags)}));
    if (workspace_.isUnused())
        occasion_->setText(tr("Move the pieces for both sides, or paste a game or a position."));
    setUp_->setVisible(workspace_.isUnused());
    odds_->setText(odds ? labelOf(*odds) : QString());
    if (liveGame != nullptr && drillOf(document.game()))
        odds_->setText(
            tr("Give mate. Moves left: %1 of %2").arg(drillMovesLeft(document.game())).arg(drillMoves));
    for (QLabel* label : {occasion_, odds_})
        label->setVisible(!label->text().isEmpty());
    const bool showsText = document.record().isPrinted() && bookText_->isChecked();
    bookText_->setVisible(document.record().isPrinted());
    printed_->setVisible(showsText);
    moves_->setVisible(!showsText);
    playButtons_->setVisible(liveGame != nullptr);
    lawButtons_->setVisible(liveGame != nullptr && liveGame->isUnderClubLaws());
    for (QWidget* button : {autoplayButton_, shareButton_})
        button->setVisible(workspace_.allows(Capability::Study));
}

void MovesCard::showTitle() {
    const LiveGame* liveGame = workspace_.liveGame();
    const Tags& tags = workspace_.document().game().tags();
    QString title = workspace_.path().isEmpty() ? GameLabels::title(tags) : GameLabels::titleInList(tags);
    if (liveGame != nullptr)
        title = statusOf(*liveGame);
    if (workspace_.exercise() != nullptr && GameLabels::players(tags).isEmpty())
        title = tr("Moves");
    // A short window has no room for a second line, so the title is elided instead of wrapped.
    const bool isCut = liveGame == nullptr && isVisible() && window()->height() < 84 * grid;
    const int room = width() - 4 * grid - (bookText_->isHidden() ? 0 : bookText_->width());
    title_->setText(isCut ? title_->fontMetrics().elidedText(title, Qt::ElideRight, room) : title);
}

void MovesCard::showLaws() {
    const Document& document = workspace_.document();
    laws_->setText(LawWords::inForce(document.game(), document.cursor()).join('\n'));
    laws_->setVisible(!laws_->text().isEmpty());
}

void MovesCard::showOpening() {
    const Game& game = workspace_.document().game();
    const NodeId cursor = workspace_.document().cursor();
    // Before any named opening position is reached, the whole game's opening is shown, so that the heading
    // keeps its height.
    auto opening = openingAt(game, cursor);
    if (!opening)
        opening = openingAt(game, game.endOfLine());
    const QString name = opening ? GameLabels::opening(*opening) : QString();
    opening_->setText(opening_->fontMetrics().elidedText(
        name, Qt::ElideRight, width() - 4 * grid - (bookText_->isHidden() ? 0 : bookText_->width())));
    opening_->setToolTip(name);
    // The name would tell an online player that a move is a known one.
    const LiveGame* live = workspace_.liveGame();
    opening_->setVisible(opening && (live == nullptr || live->remote() == nullptr));
}

bool MovesCard::event(QEvent* event) {
    const bool isHandled = QFrame::event(event);
    // QSplitter ignores height-for-width, so the minimum height must allow for a heading that wraps.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        setMinimumHeight(layout()->minimumHeightForWidth(width()));
    return isHandled;
}

void MovesCard::resizeEvent(QResizeEvent* /*event*/) {
    showTitle();
    showOpening();
}

QString MovesCard::statusOf(const LiveGame& liveGame) const {
    const Document& document = workspace_.document();
    if (liveGame.isPaused())
        return tr("Paused");
    if (const Coach* coach = workspace_.playActivity()->coach(); coach != nullptr && coach->stop())
        return tr("The game waits");
    const bool mine = liveGame.pairing().soleHuman() == liveGame.turn();
    if (liveGame.awaitsHuman() &&
        document.arbiter().isFreeMove(document.game(), document.game().endOfLine())) {
        const int made = static_cast<int>(document.game().mainLine().size() / 2);
        return tr("Free move %1 of %2").arg(made + 1).arg(document.arbiter().odds()->headStart);
    }
    if (const auto& touch = liveGame.touched(); touch && touch->duty != Touch::Duty::None) {
        if (touch->duty == Touch::Duty::MoveKing)
            return tr("You must move your king");
        return (touch->duty == Touch::Duty::MoveIt ? tr("You must move the piece on %1")
                                                   : tr("You must take the piece on %1"))
            .arg(QString::fromStdString(nameOf(touch->square)));
    }
    if (mine)
        return tr("Your move");
    if (liveGame.remote() != nullptr)
        return tr("Your opponent's move");
    if (liveGame.pairing().soleHuman())
        return tr("Thinking…");
    return liveGame.turn() == Color::White ? tr("White to move") : tr("Black to move");
}

} // namespace adoube
