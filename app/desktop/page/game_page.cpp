#include "page/game_page.h"

#include "drawing/chess_pieces.h"
#include "learning/drills.h"
#include "look/parts.h"
#include "page/board_layout.h"
#include "page/speech.h"
#include "panels/analysis/engine_panel.h"
#include "panels/analysis/evaluation_bar.h"
#include "panels/analysis/review_walk.h"
#include "panels/analysis/terms_panel.h"
#include "panels/learn/exercise_card.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_browser.h"
#include "panels/online/online_card.h"
#include "panels/play/coach_card.h"
#include "panels/play/result_card.h"
#include "settings/users_side.h"
#include "text/built_in_games.h"
#include "text/game_labels.h"

#include <QDir>
#include <QFileInfo>
#include <QKeyEvent>

namespace adoube {

namespace {

Place placeOf(const ExerciseSet& exercises) {
    if (exercises.kind != ExerciseSet::Kind::Lesson && exercises.kind != ExerciseSet::Kind::Guess)
        return Place::Train;
    return exercises.course == Course::Chess ? Place::Learn : Place::History;
}

} // namespace

GamePage::GamePage(const Actions& actions, Settings& settings, const EngineRegistry& engines,
                   ExplorerSources& explorerSources, const WorkspaceServices& services)
    : actions_(actions),
      settings_(settings),
      engines_(engines),
      workspace_(services),
      boardArea_(new QWidget(this)),
      board_(new BoardView(chessPieceTraits(), boardArea_)),
      evaluation_(new EvaluationBar(workspace_.analysis(), document(), boardArea_)),
      topStrip_(new PlayerStrip(PlayerStrip::Form::Line, boardArea_)),
      bottomStrip_(new PlayerStrip(PlayerStrip::Form::Line, boardArea_)),
      presenter_(*board_, workspace_),
      entry_(new MoveEntry(workspace_, presenter_, boardArea_)),
      side_(new SidePane(workspace_, actions, settings, engines, explorerSources, boardArea_)),
      result_(new ResultCard(workspace_, actions, settings, boardArea_)),
      announcer_(new Announcer(this)),
      playNotices_(workspace_, notices(), actions),
      lawNotices_(workspace_, notices()) {
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(smallestPage);
    entry_->raise();
    connect(&document(), &Document::cursorMoved, this, &GamePage::refresh);
    connect(&document(), &Document::stateChanged, this, &GamePage::stateChanged);
    connect(&workspace_, &Workspace::activityChanged, this, &GamePage::refresh);
    connect(&workspace_, &Workspace::playChanged, this, &GamePage::refresh);
    connect(&workspace_.listing(), &GameListing::queryChanged, this, &GamePage::stateChanged);
    connect(&workspace_.listing(), &GameListing::rowsChanged, this, &GamePage::stateChanged);
    connect(&workspace_.analysis(), &Analysis::switched, this, &GamePage::stateChanged);
    connect(&workspace_.autoplay(), &Autoplay::runningChanged, this, &GamePage::stateChanged);
    connect(&document(), &Document::gameSelected, this, &GamePage::faceUser);
    connect(&notices(), &NoticeBar::focusLeft, this, qOverload<>(&QWidget::setFocus));
    connect(&side_->study(), &PanelHost::panelsChanged, this, &GamePage::placeWidgets);
    connect(&side_->study(), &PanelHost::panelsChanged, this, &GamePage::refresh);
    connect(&workspace_, &Workspace::activityChanged, this, &GamePage::placeWidgets);
    connect(&settings, &Settings::preferencesChanged, this,
            [this, &settings] { apply(settings.preferences()); });
    connect(&workspace_.loader(), &FileLoader::phaseChanged, this, [this] {
        if (restoring_ && !workspace_.isLoading())
            returnTo(*std::exchange(restoring_, std::nullopt));
    });
    explorerSources.add(document());
    connectTyping();
    connectStudy();
    connectReview();
    connectPlay();
    connectSpeech();
    apply(settings.preferences());
    refresh();
}

GamePage::~GamePage() {
    // These children refer to members, which are destroyed before QWidget would delete its children.
    delete browser_;
    delete result_;
    delete side_;
    delete entry_;
    delete evaluation_;
}

Place GamePage::place() const {
    const Game& game = workspace_.document().game();
    if (const ExerciseActivity* exercises = workspace_.exerciseActivity())
        return placeOf(exercises->exerciseSet());
    if (workspace_.playedGame() != nullptr && drillOf(game))
        return Place::Learn;
    if (workspace_.playedGame() != nullptr)
        return ladderStepOf(game) ? Place::Ladder : Place::Play;
    if (workspace_.path().isEmpty())
        return Place::Board;
    return workspace_.path() == classicsPath ? Place::Classics : Place::Games;
}

QString GamePage::title() const {
    const QString path = workspace_.path();
    const Tags& tags = workspace_.document().game().tags();
    if (const ExerciseActivity* exercises = workspace_.exerciseActivity())
        return QString::fromStdString(exercises->exerciseSet().title);
    if (path == workspace_.services().myGames.path())
        return tr("My games");
    if (workspace_.playedGame() != nullptr && drillOf(workspace_.document().game()))
        return GameLabels::tag(tags, "Event");
    return path.isEmpty() || path == classicsPath ? GameLabels::title(tags) : QFileInfo(path).fileName();
}

QString GamePage::description() const {
    const QString path = workspace_.path();
    return !path.isEmpty() && QFileInfo(path).isNativePath() ? QDir::toNativeSeparators(path) : title();
}

bool GamePage::givesHelp() const {
    const LiveGame* played = workspace_.playedGame();
    return played == nullptr || played->remote() == nullptr ||
           (played->outcome() && !side_->study().isLaidOutForPlay());
}

void GamePage::noteHidden() {
    workspace_.autoplay().stop();
    workspace_.analysis().setOn(false);
    // The user must not lose on time in a game that is out of sight.
    if (LiveGame* game = workspace_.liveGame(); game != nullptr && game->clock() && game->actingHuman())
        game->setPaused(true);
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

void GamePage::beginTyping(const QString& text) {
    stopBrowsing();
    placeMoveEntry();
    entry_->begin(text);
}

std::vector<std::size_t> GamePage::chosenGames() const {
    return isBrowsing() ? browser_->selectedGames() : std::vector{workspace_.document().gameIndex()};
}

void GamePage::report(const QString& text, Notice::Tone tone) {
    if (tone == Notice::Tone::Problem)
        stopBrowsing();
    if (isBrowsing())
        browser_->report(text);
    else
        notices().post({.text = text, .tone = tone, .topic = Notice::Topic::Output});
}

void GamePage::browse() {
    if (isBrowsing())
        return;
    if (!browser_) {
        browser_ = new GameBrowser(workspace_, actions_, settings_, this);
        connect(browser_, &GameBrowser::finished, this, &GamePage::stopBrowsing);
        connect(browser_, &GameBrowser::gamesDragged, this, &GamePage::gamesDragged);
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
    placeWidgets();
}

void GamePage::placeWidgets() {
    boardArea_->setGeometry(rect());
    if (browser_)
        browser_->setGeometry(rect());
    const bool isForPlay = side_->study().isLaidOutForPlay();
    const auto [board, pane, strip] = isForPlay
                                          ? BoardLayout::forPlay(size())
                                          : BoardLayout::forStudy(size(), side_->study().columnsWanted());
    board_->setGeometry(board);
    const int barLeft = board.right() + 1 + grid / 2;
    evaluation_->setGeometry(barLeft, board.top(), (pane.left() - board.right()) / 2, board.height());
    topStrip_->setVisible(!isForPlay);
    bottomStrip_->setVisible(!isForPlay);
    topStrip_->setGeometry(board.left(), board.top() - strip, board.width(), strip);
    bottomStrip_->setGeometry(board.left(), board.bottom() + 1, board.width(), strip);
    const int cardHeight = std::clamp(pane.height() / 8, 8 * grid, 13 * grid);
    side_->topPlayer().setFixedHeight(cardHeight);
    side_->bottomPlayer().setFixedHeight(cardHeight);
    side_->setGeometry(pane);
    placeMoveEntry();
    if (!isForPlay)
        result_->hide();
    placeResultCard();
}

void GamePage::placeMoveEntry() {
    // The field for typing covers the name of the player at the bottom.
    if (!side_->study().isLaidOutForPlay()) {
        entry_->setGeometry(board_->x(), board_->geometry().bottom() + 1 + grid / 2, 26 * grid, 4 * grid);
        return;
    }
    const PlayerStrip& card = side_->bottomPlayer();
    const QRect name = card.nameRect().translated(card.mapTo(boardArea_, QPoint()));
    const int height = std::clamp(name.height(), 4 * grid, 7 * grid);
    entry_->setGeometry(name.left() - grid / 2, name.center().y() - height / 2,
                        std::min(30 * grid, name.width() + grid / 2), height);
}

void GamePage::placeResultCard() {
    if (result_->isHidden())
        return;
    const QRect board = board_->geometry();
    const int width =
        std::min(board.width() - 2 * grid,
                 std::max({44 * grid, board.width() * 45 / 100, result_->minimumSizeHint().width()}));
    QRect card(0, 0, width, result_->heightForWidth(width));
    card.moveCenter(board.center());
    // The card keeps to the other half of the board from a king that is in check, so that the mate can be
    // seen.
    if (const auto king = board_->scene().check) {
        if (board_->squareRect(*king).center().y() < board.height() / 2)
            card.moveTop(std::min(board.center().y(), board.bottom() - grid - card.height()));
        else
            card.moveBottom(std::max(board.center().y(), board.top() + grid + card.height()));
    }
    result_->setGeometry(card);
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (event->key() == Qt::Key_Escape && result_->isVisible()) {
        result_->hide();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) && event->key() >= Qt::Key_Left &&
               event->key() <= Qt::Key_Down) {
        board_->showCursor();
    } else if (!plain || typed.isEmpty() || !typed.front().isLetterOrNumber()) {
        QWidget::keyPressEvent(event);
    } else if (const bool isFirzans =
                   document().position().isShatranj() && QString("abcdefgh").contains(typed);
               sinceFlip_.isValid() && !sinceFlip_.hasExpired(1500) &&
               (isFirzans || QString("12345678x").contains(typed))) {
        // The F that flipped the board was really the start of a pawn's or a firzan's move, so the flip is
        // undone.
        flip();
        sinceFlip_.invalidate();
        beginTyping((isFirzans ? 'F' : 'f') + typed);
    } else {
        beginTyping(typed);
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
    connect(&side_->study().explorer(), &ExplorerPanel::previewed, &presenter_, &BoardPresenter::preview);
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
}

void GamePage::connectReview() {
    connect(&side_->walk(), &ReviewWalk::lineWanted, &presenter_, &BoardPresenter::playLine);
    connect(&side_->coach(), &CoachCard::lineWanted, &presenter_, &BoardPresenter::playLine);
    connect(&workspace_.review(), &DocumentReview::interrupted, this, [this] {
        notices().post({.text = tr("The review has stopped, because the moves of its game have changed."),
                        .topic = Notice::Topic::Review});
    });
    connect(&workspace_.review(), &DocumentReview::finished, this, [this](std::size_t game) {
        notices().withdraw(Notice::Topic::Review);
        // A played game is stored without asking, and so is its review. If that fails, it stays an unsaved
        // edit.
        if (workspace_.belongsInMyGames() && workspace_.review().wasOnlyEdit())
            workspace_.saveInMyGames([](const std::optional<FileError>& /*error*/) {});
        if (game == document().gameIndex() && workspace_.playedGame() != nullptr)
            side_->walk().begin();
        if (game != document().gameIndex())
            notices().post({tr("The review of game %L1 is ready.").arg(game + 1),
                            Notice::Tone::News,
                            {{tr("Show me"), [this, game] { document().selectGame(game); }}},
                            Notice::Topic::Review});
    });
}

void GamePage::connectPlay() {
    connect(result_, &ResultCard::appeared, this, &GamePage::placeResultCard);
    connect(&workspace_, &Workspace::playStarted, this, [this] {
        const LiveGame* game = workspace_.playedGame();
        turnBoard(game->pairing().soleHuman().value_or(Color::White));
        if (!std::ranges::all_of(game->pairing().players, &PlayerSpec::isHuman) ||
            !settings_.newGameChoice().turnsBoard)
            return;
        connect(game, &LiveGame::changed, this, [this, game, facing = Color::White]() mutable {
            if (game->isUnderway() && std::exchange(facing, game->turn()) != game->turn())
                turnBoard(facing);
        });
    });
}

void GamePage::connectSpeech() {
    connect(this, &Page::stateChanged, this, [this] {
        if (const QString name = title(); name != accessibleName())
            setAccessibleName(name);
    });
    connect(&notices(), &NoticeBar::posted, announcer_, &Announcer::say);
    connect(&playNotices_, &PlayNotices::timeRanLow, announcer_, &Announcer::say);
    connect(&side_->exercise(), &ExerciseCard::said, this, [this](const QString& text) {
        // Orca drops notifications while a new page's widgets appear, but it does read the page's
        // description.
        setAccessibleDescription(isNew_ ? text : QString());
        if (!isNew_)
            announcer_->say(text);
    });
    QMetaObject::invokeMethod(this, [this] { isNew_ = false; }, Qt::QueuedConnection);
    connect(result_, &ResultCard::appeared, announcer_, &Announcer::say);
    connect(&side_->walk(), &ReviewWalk::said, announcer_, &Announcer::say);
    connect(&side_->online(), &OnlineCard::said, announcer_, &Announcer::say);
    connect(&side_->coach(), &CoachCard::said, announcer_, &Announcer::say);
    connect(&document(), &Document::cursorMoved, this, [this] {
        if (std::exchange(announcedPosition_, document().position()) != document().position())
            announcer_->say(Speech::move(document().game(), document().cursor(), settings_.notation()));
    });
    connect(&workspace_, &Workspace::playChanged, this, [this] {
        const auto hint = workspace_.playActivity() ? workspace_.playActivity()->hint() : std::nullopt;
        if (std::exchange(announcedHint_, hint) == hint || !hint)
            return;
        Game game = document().game();
        const NodeId hinted = game.add(game.endOfLine(), *hint);
        announcer_->say(tr("Hint: %1").arg(Speech::move(game, hinted, settings_.notation())));
    });
}

void GamePage::apply(const Preferences& preferences) {
    entry_->setNotation(preferences.notation);
    board_->setBoardStyle(preferences.board);
    for (PlayerStrip* strip : {topStrip_, bottomStrip_, &side_->topPlayer(), &side_->bottomPlayer()})
        strip->setBoardStyle(preferences.board);
    workspace_.autoplay().setPace(preferences.autoplayPace);
}

void GamePage::faceUser() {
    const Tags& tags = document().game().tags();
    if (document().file().path == workspace_.services().myGames.path())
        turnBoard(usersSideInMyGames(tags, settings_, engines_).value_or(Color::White));
    else if (const auto side = sideWithUsersName(tags, settings_))
        turnBoard(*side);
}

void GamePage::turnBoard(Color bottom) {
    board_->setOrientation(boardSideOf(bottom));
    evaluation_->setOrientation(bottom);
    refresh();
}

void GamePage::refresh() {
    if (!workspace_.allows(Capability::Study))
        stopBrowsing();
    const Color bottom = chessColorOf(board_->orientation());
    const bool isForPlay = side_->study().isLaidOutForPlay();
    (isForPlay ? side_->topPlayer() : *topStrip_).showPlayer(workspace_, opposite(bottom));
    (isForPlay ? side_->bottomPlayer() : *bottomStrip_).showPlayer(workspace_, bottom);
    emit stateChanged();
}

} // namespace adoube
