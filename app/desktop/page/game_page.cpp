#include "page/game_page.h"

#include "look/parts.h"
#include "panels/analysis/engine_panel.h"
#include "panels/analysis/evaluation_bar.h"
#include "panels/analysis/terms_panel.h"
#include "panels/learn/exercise_card.h"
#include "panels/library/game_browser.h"
#include "scenes/chess_pieces.h"
#include "text/game_labels.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace adoube {

GamePage::GamePage(const Actions& actions, Settings& settings, const EngineRegistry& engines,
                   ExplorerSources& explorerSources, const WorkspaceServices& services)
    : actions_(actions),
      settings_(settings),
      workspace_(services),
      boardArea_(new QWidget(this)),
      board_(new BoardView(chessPieceTraits(), boardArea_)),
      evaluation_(new EvaluationBar(workspace_.analysis(), document(), boardArea_)),
      topStrip_(new PlayerStrip(boardArea_)),
      bottomStrip_(new PlayerStrip(boardArea_)),
      presenter_(*board_, workspace_),
      entry_(new MoveEntry(workspace_, presenter_, boardArea_)),
      side_(new SidePane(workspace_, actions, settings, engines, explorerSources, boardArea_)),
      announcer_(new Announcer(document(), settings, this)),
      playNotices_(workspace_, notices(), actions),
      lawNotices_(workspace_, notices()) {
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(90 * grid, 60 * grid);
    connect(&document(), &Document::cursorMoved, this, &GamePage::refresh);
    connect(&document(), &Document::stateChanged, this, &GamePage::stateChanged);
    connect(&workspace_, &Workspace::activityChanged, this, &GamePage::refresh);
    connect(&workspace_, &Workspace::playChanged, this, &GamePage::refresh);
    connect(&workspace_.listing(), &GameListing::queryChanged, this, &GamePage::stateChanged);
    connect(&workspace_.listing(), &GameListing::rowsChanged, this, &GamePage::stateChanged);
    connect(&workspace_.analysis(), &Analysis::switched, this, &GamePage::stateChanged);
    connect(&workspace_.autoplay(), &Autoplay::runningChanged, this, &GamePage::stateChanged);
    connect(&workspace_, &Workspace::playStarted, this,
            [this] { turnBoard(workspace_.playedGame()->pairing().soleHuman().value_or(Color::White)); });
    connect(&notices(), &NoticeBar::focusLeft, this, qOverload<>(&QWidget::setFocus));
    connect(&notices(), &NoticeBar::posted, announcer_, &Announcer::say);
    connect(&playNotices_, &PlayNotices::timeRanLow, announcer_, &Announcer::say);
    connect(&settings, &Settings::preferencesChanged, this,
            [this, &settings] { apply(settings.preferences()); });
    explorerSources.add(document());
    connectTyping();
    connectStudy();
    connectReview();
    apply(settings.preferences());
    refresh();
}

GamePage::~GamePage() {
    // These children refer to members, which are destroyed before QWidget would delete its children.
    delete browser_;
    delete side_;
    delete entry_;
    delete evaluation_;
}

QString GamePage::title() const {
    const QString path = workspace_.path();
    if (workspace_.isUnused())
        return tr("Start");
    if (const ExerciseActivity* exercises = workspace_.exerciseActivity())
        return QString::fromStdString(exercises->exerciseSet().title);
    if (path.startsWith(':'))
        return path.contains("glossary") ? tr("Glossary") : tr("Classics");
    return path.isEmpty() ? GameLabels::title(workspace_.document().game().tags())
                          : QFileInfo(path).fileName();
}

QString GamePage::description() const {
    return workspace_.path().startsWith('/') ? workspace_.path() : title();
}

void GamePage::noteHidden() {
    workspace_.autoplay().stop();
    workspace_.analysis().setOn(false);
}

void GamePage::noteClosed() {
    if (LiveGame* game = workspace_.liveGame())
        game->setPaused(true);
}

void GamePage::flip() {
    turnBoard(opposite(chessColorOf(board_->orientation())));
    if (actions_[Command::Flip]->shortcut() == Qt::Key_F)
        sinceFlip_.start();
}

void GamePage::beginTyping() {
    stopBrowsing();
    entry_->begin();
}

void GamePage::browse() {
    if (isBrowsing())
        return;
    if (!browser_) {
        browser_ = new GameBrowser(workspace_, actions_, settings_, this);
        connect(browser_, &GameBrowser::finished, this, &GamePage::stopBrowsing);
    }
    // The board is hidden, not just covered, so that the Tab key and screen readers skip it.
    boardArea_->hide();
    browser_->setGeometry(rect());
    browser_->show();
    emit stateChanged();
}

void GamePage::stopBrowsing() {
    if (!isBrowsing())
        return;
    boardArea_->show();
    setFocus();
    browser_->hide();
    emit stateChanged();
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    boardArea_->setGeometry(rect());
    if (browser_)
        browser_->setGeometry(rect());
    // The board is as large as the narrowest side pane allows. The pane then widens into any space that is
    // left.
    const int margin = width() < 120 * grid ? grid : 2 * grid;
    const int gap = margin + grid;
    constexpr int strip = 5 * grid;
    constexpr int narrowestPane = 40 * grid;
    const int across = width() - 2 * margin - gap;
    const int side = std::min(across - narrowestPane, height() - 2 * strip - margin) / grid * grid;
    const int pane = std::min(across - side, std::max(72 * grid, side / 2));
    const int left = (width() - side - gap - pane) / 2;
    const int top = (height() - side) / 2;
    board_->setGeometry(left, top, side, side);
    evaluation_->setGeometry(left + side + grid / 2, top, margin / 2 + grid / 2, side);
    topStrip_->setGeometry(left, top - strip, side, strip);
    bottomStrip_->setGeometry(left, top + side, side, strip);
    entry_->setGeometry(left, top + side + grid / 2, 26 * grid, strip - grid);
    side_->setGeometry(left + side + gap, margin, pane, height() - 2 * margin);
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (event->modifiers().testFlag(Qt::ShiftModifier) && event->key() >= Qt::Key_Left &&
        event->key() <= Qt::Key_Down) {
        board_->showCursor();
    } else if (!plain || typed.isEmpty() || !typed.front().isLetterOrNumber()) {
        QWidget::keyPressEvent(event);
    } else if (sinceFlip_.isValid() && !sinceFlip_.hasExpired(1500) && QString("12345678x").contains(typed)) {
        // The F that flipped the board was really the start of a pawn move, so the flip is undone.
        flip();
        sinceFlip_.invalidate();
        entry_->begin('f' + typed);
    } else {
        entry_->begin(typed);
    }
}

void GamePage::connectTyping() {
    connect(entry_, &MoveEntry::flipRequested, this, &GamePage::flip);
    connect(entry_, &MoveEntry::entered, this, [this] { notices().withdraw(Notice::Topic::Reading); });
    connect(entry_, &MoveEntry::refused, this, [this](const QString& reason) {
        notices().post({.text = reason, .tone = Notice::Tone::Problem, .topic = Notice::Topic::Reading});
    });
}

void GamePage::connectStudy() {
    connect(&side_->study().notes(), &NotesPanel::finished, this, qOverload<>(&QWidget::setFocus));
    connect(&side_->study().engine(), &EnginePanel::previewed, &presenter_, &BoardPresenter::preview);
    connect(&side_->study().terms(), &TermsPanel::squaresHighlighted, &presenter_,
            &BoardPresenter::highlight);
    connect(&presenter_, &BoardPresenter::refused, this, [this](const QString& reason) {
        notices().post({.text = reason, .topic = Notice::Topic::Refusal});
    });
    connect(&document(), &Document::cursorMoved, this,
            [this] { notices().withdraw(Notice::Topic::Refusal); });
    connect(&workspace_, &Workspace::exerciseChanged, this, [this] {
        const Exercise& exercise = *workspace_.exercise();
        turnBoard(exercise.task().learner);
        if (exercise.phase() == Exercise::Phase::Asking && !entry_->hasFocus() && !board_->hasFocus())
            setFocus();
    });
    connect(&side_->exercise(), &ExerciseCard::said, announcer_, &Announcer::say);
}

void GamePage::connectReview() {
    connect(&workspace_.review(), &DocumentReview::interrupted, this, [this] {
        notices().post({.text = tr("The review has stopped, because the moves of its game have changed."),
                        .topic = Notice::Topic::Review});
    });
    connect(&workspace_.review(), &DocumentReview::finished, this, [this](std::size_t game) {
        notices().withdraw(Notice::Topic::Review);
        if (game != document().gameIndex())
            notices().post({tr("The review of game %L1 is ready.").arg(game + 1),
                            Notice::Tone::News,
                            {{tr("Show me"), [this, game] { document().selectGame(game); }}},
                            Notice::Topic::Review});
    });
}

void GamePage::apply(const Preferences& preferences) {
    entry_->setNotation(preferences.notation);
    board_->setBoardStyle(preferences.board);
    const PieceSet pieces = PieceSet::loadOrDefault(preferences.board.pieceFolder);
    topStrip_->setPieces(pieces);
    bottomStrip_->setPieces(pieces);
    workspace_.autoplay().setPace(preferences.autoplayPace);
}

void GamePage::turnBoard(Color bottom) {
    board_->setOrientation(boardSideOf(bottom));
    evaluation_->setOrientation(bottom);
    refresh();
}

void GamePage::refresh() {
    if (!workspace_.allows(Capability::Study))
        stopBrowsing();
    topStrip_->showPlayer(workspace_, opposite(chessColorOf(board_->orientation())));
    bottomStrip_->showPlayer(workspace_, chessColorOf(board_->orientation()));
    emit stateChanged();
}

} // namespace adoube
