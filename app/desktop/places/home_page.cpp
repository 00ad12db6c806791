#include "places/home_page.h"

#include "board/board_view.h"
#include "drawing/scenes.h"
#include "learning/ladder.h"
#include "look/icons.h"
#include "look/parts.h"
#include "page/clock_face.h"
#include "page/tabs.h"
#include "places/cards.h"
#include "rules/legal_moves.h"
#include "scenes/move_options.h"
#include "text/built_in_games.h"
#include "text/game_labels.h"
#include "text/odds_names.h"

#include "page/four_handed_page.h"
#include "places/training_cards.h"
#include "progress/activity_log.h"
#include "text/four_handed_words.h"
#include <QFileInfo>
#include <QShowEvent>

namespace adoube {

namespace {

constexpr int narrowestRow = 30 * grid;

} // namespace

HomePage::HomePage(const PlaceServices& services, Tabs& tabs)
    : PlacePage(Place::Home, services, "Adoube", tr("Move a piece to play the computer")),
      tabs_(tabs),
      board_(new BoardView(chessPieceTraits(), this)) {
    const Position start;
    board_->setObjectName("homeBoard");
    board_->setScene(sceneOf(Game(), NodeId::Root), Transition::Jump);
    board_->setInput(BoardInput::Move, optionsFor(start, legalMoves(start)));
    connect(board_, &BoardView::moveRequested, this, [this, start](const BoardMove& entered) {
        if (const auto move = findMove(start, entered.from, entered.to))
            emit firstMovePlayed(*move);
    });

    connect(&services.settings, &Settings::recentFilesChanged, this, &HomePage::markStale);
    connect(&services.progress, &ProgressStore::changed, this, &HomePage::markStale);
    connect(&services.repertoires, &Repertoires::changed, this, &HomePage::markStale);
    connect(&services.recovery, &RecoveryStore::recoveredWorkChanged, this,
            [this, had = !services.recovery.recoveredWork().empty()]() mutable {
                if (const bool has = !this->services().recovery.recoveredWork().empty();
                    std::exchange(had, has) || has)
                    markStale();
            });
    connect(&tabs, &Tabs::gamePageRemoved, this, &HomePage::markStale);
    connect(&services.myGames, &MyGames::changed, this, &HomePage::readLastGame);
}

void HomePage::fill(QVBoxLayout& column) {
    board_->setBoardStyle(services().settings.preferences().board);
    const Cards cards(*this);
    const std::vector<Game> classics = classicGames();
    const std::vector<CareerGame> career = services().progress.career();
    addWaitingWork(column, cards);
    addStarts(column, cards);
    // A newcomer is shown the classics first, and a returning player what to do today.
    const bool hasPlayed = !career.empty() || !tasksByDay(services().progress).empty();
    if (hasPlayed)
        addToday(column, cards, classics, nextLadderStep(career));
    cards.addFeaturedClassics(column, classics);
    if (!hasPlayed)
        addToday(column, cards, classics, nextLadderStep(career));
    column.addWidget(cards.files(4));
}

void HomePage::arrange(const QRect& area) {
    const QRect rest = placeHeading(area);
    const int side = std::min(rest.height(), rest.width() / 2) / 8 * 8;
    board_->setGeometry(rest.left(), rest.top(), side, side);
    placeColumn(rest.adjusted(side + 2 * grid, 0, 0, 0));
}

void HomePage::showEvent(QShowEvent* event) {
    // The games in other tabs may have moved on.
    if (!event->spontaneous()) {
        markStale();
        readLastGame();
        services().repertoires.refresh();
    }
    PlacePage::showEvent(event);
}

void HomePage::readLastGame() {
    if (!isVisible())
        return;
    services().myGames.readLatest(1, this, [this](const MyGames::Latest& latest) {
        if (std::exchange(latest_, latest).total != latest.total)
            markStale();
    });
}

void HomePage::addWaitingWork(QVBoxLayout& column, const Cards& cards) {
    QList<QWidget*> waiting;
    for (GamePage* page : tabs_.gamePages()) {
        const LiveGame* live = page->workspace().liveGame();
        if (live == nullptr)
            continue;
        const Game& game = live->game();
        const auto odds = agreedOdds(game);
        const QString kind = odds ? labelOf(*odds) : GameLabels::variant(game.variant());
        auto* card =
            new PictureCard(PictureCard::Shape::Row,
                            cards.pictures().diagram(game, game.endOfLine(),
                                                     live->pairing().soleHuman().value_or(Color::White)),
                            tr("Back to the game"), GameLabels::dotted({page->title(), kind}));
        connect(card, &PictureCard::clicked, page, [tabs = &tabs_, page] { tabs->setCurrentWidget(page); });
        connect(live, &LiveGame::finished, card, [this] { markStale(); });
        waiting << card;
    }
    for (Page* page : tabs_.pages()) {
        const auto* fourHanded = qobject_cast<FourHandedPage*>(page);
        if (fourHanded == nullptr || !fourHanded->session().isLive())
            continue;
        auto* card = new PictureCard(PictureCard::Shape::Row,
                                     cards.pictures().diagram(fourHanded->session().game().lastPosition()),
                                     tr("Back to the game"), page->title());
        connect(card, &PictureCard::clicked, page, [tabs = &tabs_, page] { tabs->setCurrentWidget(page); });
        connect(&fourHanded->session(), &FourHandedSession::finished, card, [this] { markStale(); });
        waiting << card;
    }
    for (const RecoveryStore::RecoveredWork& work : services().recovery.recoveredWork())
        waiting << makeRecoveredCard(work, cards);
    if (waiting.isEmpty())
        return;
    QLayout& rows =
        Cards::addGrid(column, tr("Where you left off"), waiting.size() > 1 ? 2 : 1, narrowestRow + 4 * grid);
    for (QWidget* card : waiting)
        rows.addWidget(card);
}

QWidget* HomePage::makeRecoveredCard(const RecoveryStore::RecoveredWork& work, const Cards& cards) {
    PictureCard* card = nullptr;
    QString dismissal = tr("Move it to My games");
    if (const auto* unfinished = std::get_if<UnfinishedGame>(&work.contents)) {
        const auto& [game, pairing, readings] = *unfinished;
        const bool isOver = game.result() != Result::Unfinished;
        const QString clocks = readings ? ClockFace::timeText((*readings)[Color::White]) + " – " +
                                              ClockFace::timeText((*readings)[Color::Black])
                                        : QString();
        const QString state = isOver ? GameLabels::result(game.tags())
                                     : tr("Move %1").arg(game.position(game.endOfLine()).moveNumber());
        card = new PictureCard(
            PictureCard::Shape::Row,
            cards.pictures().diagram(game, game.endOfLine(), pairing.soleHuman().value_or(Color::White)),
            isOver ? tr("Add the game to My games") : tr("Resume the game"),
            GameLabels::dotted({state, clocks, GameLabels::players(game.tags())}));
    } else if (const auto* fourHanded = std::get_if<chaturanga::Game>(&work.contents)) {
        const chaturanga::Position& last = fourHanded->lastPosition();
        card = new PictureCard(
            PictureCard::Shape::Row, cards.pictures().diagram(last), tr("Resume the game"),
            GameLabels::dotted({tr("Move %1").arg(last.setup().round), FourHandedWords::gameName()}));
    } else {
        const auto& file = std::get<GameFile>(work.contents);
        const QString name = file.path.isEmpty() && !file.games.empty()
                                 ? GameLabels::titleInList(file.games[0].tags())
                                 : QFileInfo(file.path).fileName();
        card = new PictureCard(PictureCard::Shape::Row, cards.pictures().diagram(Game(), NodeId::Root),
                               tr("Recover unsaved edits"), name);
        dismissal = tr("Discard the edits");
    }
    auto* dismiss = new QAction(lineIcon("close", QPalette::PlaceholderText), dismissal, card);
    connect(card, &PictureCard::clicked, this, [this, slot = work.slot] { emit recoveredWorkChosen(slot); });
    connect(dismiss, &QAction::triggered, this,
            [this, slot = work.slot] { emit recoveredWorkDismissed(slot); });
    auto* both = new QWidget;
    QHBoxLayout* row = makeRow(both, 0);
    row->addWidget(card, 1);
    row->addWidget(makeToolButton(dismiss));
    return both;
}

void HomePage::addStarts(QVBoxLayout& column, const Cards& cards) {
    using enum Color;
    constexpr auto tile = PictureCard::Shape::Tile;
    const Pictures& pictures = cards.pictures();
    const NewGameChoice last = services().settings.newGameChoice();
    const EngineSpec engine = services().engines.named(last.engine);
    QLayout& starts = Cards::addGrid(column, {}, 4, 12 * grid);
    starts.addWidget(cards.command(
        Command::PlayComputer, tile, pictures.pieces({{White, Role::King}, {Black, Role::King}}),
        tr("Play the computer"),
        GameLabels::dotted({engine.isBuiltIn() ? QString() : engine.name, NewGameChoice::labelOf(last.level),
                            NewGameChoice::labelOfTime(last.time)})));
    starts.addWidget(cards.command(Command::PlayAtOdds, tile,
                                   pictures.pieces({{White, Role::Pawn}, {Black, Role::Knight}}),
                                   tr("Play at odds"), tr("From a pawn to a queen")));
    starts.addWidget(cards.command(Command::PlayFriend, tile,
                                   pictures.pieces({{White, Role::Queen}, {Black, Role::Queen}}),
                                   tr("Play a friend"), tr("At this board")));
    starts.addWidget(cards.command(Command::PlayOnline, tile,
                                   pictures.pieces({{White, Role::Rook}, {Black, Role::Rook}}),
                                   tr("Play online"), tr("On Lichess")));
}

void HomePage::addToday(QVBoxLayout& column, const Cards& cards, const std::vector<Game>& classics,
                        const LadderStep& step) {
    ProgressStore& progress = services().progress;
    const TrainingCards training(*this);
    const int streak = streakOf(tasksByDay(progress), progress.today());
    QLayout& today = Cards::addGrid(
        column,
        GameLabels::dotted({tr("Today"), streak > 1 ? tr("%n day(s) in a row", nullptr, streak) : QString()}),
        2, narrowestRow);
    for (QWidget* card : training.due())
        today.addWidget(card);
    const std::vector<ExerciseSet> lessons = builtInLessons();
    const auto isDone = [&](const ExerciseSet& set) {
        return progress.bestScore(AttemptKind::Lesson, set.key).has_value();
    };
    const auto lesson = std::ranges::find_if_not(lessons, isDone);
    // Someone who has a repertoire has no need of the first lesson, and someone who is learning the rules is
    // not ready for endings or masters.
    const auto done = std::ranges::count_if(lessons, isDone);
    const bool hasBegun = done > 0;
    const bool isLearningRules =
        hasBegun && lessons.begin() + done < std::find_if(
                                                 lessons.begin() + 1, lessons.end(),
                                                 [](const ExerciseSet& set) { return !set.part.empty(); });
    if (lesson != lessons.end() && (hasBegun || services().repertoires.all().empty())) {
        PictureCard* card =
            cards.lesson(*lesson, tr("Lesson %1 of %2").arg(lesson->number).arg(lessons.size()));
        card->setRemark(hasBegun ? QString() : tr("New to chess? Start here"));
        today.addWidget(card);
    }
    today.addWidget(training.puzzles());
    if (!latest_.games.empty())
        today.addWidget(
            cards.myGame(latest_.games.front(), latest_.total - 1, tr("Look back at your last game")));

    today.addWidget(cards.command(
        Command::Ladder, PictureCard::Shape::Row,
        cards.pictures().diagram(ladderGame(step), NodeId::Root, usersColorAt(step)), tr("Climb the ladder"),
        step.placementGame == 1
            ? tr("Odds that shrink as you win")
            : GameLabels::dotted(
                  {titleOf(step.rung), NewGameChoice::labelOf(NewGameChoice::levelOf(step.opponent))})));

    if (isLearningRules)
        return;
    if (PictureCard* ending = training.nextEnding())
        today.addWidget(ending);
    today.addWidget(cards.guessing(classics));
    // A drill fills the last row.
    if (today.count() % 2 != 0)
        today.addWidget(cards.drill(std::ranges::min(allDrills, {}, [&](Drill drill) {
            return progress.bestScore(AttemptKind::Drill, drillName(drill));
        })));
}

} // namespace adoube
