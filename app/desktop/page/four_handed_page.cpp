#include "page/four_handed_page.h"

#include "chaturanga/record.h"
#include "look/announcer.h"
#include "look/parts.h"
#include "page/board_layout.h"
#include "panels/four_handed/four_handed_board.h"
#include "panels/four_handed/seats_card.h"
#include "panels/four_handed/status_card.h"
#include "panels/four_handed/turn_table.h"
#include "scenes/four_handed_scenes.h"
#include "text/four_handed_words.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace adoube {

FourHandedPage::FourHandedPage(const Actions& actions, const Settings& settings,
                               const WorkspaceServices& services)
    : session_(services),
      board_(new FourHandedBoard(this)),
      pane_(new QWidget(this)),
      notices_(new NoticeBar),
      status_(new StatusCard(session_)),
      announcer_(new Announcer(this)) {
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(smallestPage);
    setAccessibleName(FourHandedWords::gameName());
    QVBoxLayout* column = makeColumn(pane_, 0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(notices_);
    column->addWidget(status_);
    column->addWidget(new SeatsCard(session_));
    column->addWidget(makeMovesCard(actions), 1);

    const auto applyStyle = [this, &settings] {
        BoardStyle style = settings.preferences().board;
        style.squareNames.reset();
        board().setBoardStyle(style);
    };
    applyStyle();
    connect(&settings, &Settings::preferencesChanged, this, applyStyle);
    connect(&session_, &FourHandedSession::changed, this, &FourHandedPage::refresh);
    connect(&session_, &FourHandedSession::finished, this, [this] { emit soundWanted(SoundEvent::GameEnd); });
    connect(&session_, &FourHandedSession::turnPlayed, this, [this] {
        const chaturanga::Game& game = session_.game();
        if (const auto move = game.mainLine.turns.back().turn.move)
            emit soundWanted(game.positionAt(game.length() - 1).board().pieceAt(move->to)
                                 ? SoundEvent::Capture
                                 : SoundEvent::Move);
    });
    connect(&board(), &BoardView::moveRequested, this, &FourHandedPage::enter);
    connect(&board(), &BoardView::moveRefused, this, [this](Square from, Square to) {
        notices_->post(
            {.text = FourHandedWords::refusal(session_.position(), session_.game().nextThrow(), from, to),
             .topic = Notice::Topic::Refusal});
    });
    connect(&board(), &BoardView::stepRequested, this, [this](int plies) {
        session_.goTo(static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(session_.cursor()) + plies, 0,
                                       std::ssize(session_.game().mainLine.turns))));
    });
    connect(notices_, &NoticeBar::posted, announcer_, &Announcer::say);
    connect(notices_, &NoticeBar::focusLeft, this, qOverload<>(&QWidget::setFocus));
}

FourHandedPage::~FourHandedPage() {
    // The cards refer to the session, which is destroyed before QWidget would delete its children.
    delete pane_;
}

BoardView& FourHandedPage::board() const {
    return board_->view();
}

QWidget* FourHandedPage::makeMovesCard(const Actions& actions) {
    using enum Command;
    const auto makeButtons = [&actions](std::initializer_list<Command> commands, Qt::ToolButtonStyle style) {
        auto* buttons = new QWidget;
        QHBoxLayout* row = makeRow(buttons, 0);
        for (QAction* action : actions.list(commands))
            row->addWidget(makeWideToolButton(action, style));
        return buttons;
    };
    auto* card = new QFrame;
    setLook(card, Look::Card);
    QVBoxLayout* column = makeColumn(card, grid, grid / 2);
    column->addWidget(new TurnTable(session_), 1);
    column->addWidget(makeButtons({First, Previous, Next, Last, Flip}, Qt::ToolButtonIconOnly));
    column->addWidget(playButtons_ = makeButtons({TakeBack, Hint, Pause, Resign, AncestorRules},
                                                 Qt::ToolButtonTextUnderIcon));
    column->addWidget(laterButtons_ = makeButtons({Rematch, PlayFromHere, Save, AncestorRules},
                                                  Qt::ToolButtonTextUnderIcon));
    return card;
}

void FourHandedPage::replay(chaturanga::Game game, const QString& path, std::size_t turns) {
    path_ = path;
    session_.show(std::move(game));
    session_.goTo(turns);
    facePerson();
}

void FourHandedPage::play(chaturanga::Game game, const RecoveryStore::Slot& slot) {
    session_.play(std::move(game), slot);
    facePerson();
}

void FourHandedPage::setPath(const QString& path) {
    path_ = path;
    emit stateChanged();
}

void FourHandedPage::facePerson() {
    board_->face(firstPersonIn(session_.game().seats()).value_or(chaturanga::Army::Red));
}

QString FourHandedPage::title() const {
    return path_.isEmpty() || session_.slot() ? FourHandedWords::gameName() : QFileInfo(path_).fileName();
}

StoredTab FourHandedPage::toStored() const {
    StoredTab tab{.place = place(), .ply = static_cast<std::uint32_t>(session_.cursor())};
    if (!session_.isLive()) {
        tab.path = path_;
        tab.pgn = path_.isEmpty() ? QString::fromStdString(writeRecord(session_.game())) : QString();
    } else if (session_.game().length() > 0) {
        tab.recoveryFile = session_.slot()->fileName;
    }
    tab.isFourHanded = true;
    return tab;
}

std::optional<PageCommand> FourHandedPage::command(Command command) {
    const auto copy = [](const std::string& text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    };
    const auto read = [this](const QString& text) {
        notices_->post({.text = text, .topic = Notice::Topic::Reading});
    };
    switch (command) {
    case Command::Save:
    case Command::SaveAs: return {{[this] { emit saveWanted(); }}};
    case Command::CopyPgn: return {{[=, this] { copy(writeRecord(session_.game())); }}};
    case Command::CopyFen: return {{[=, this] { copy(toText(session_.position())); }}};
    case Command::ReadLastMove:
        return {{[=, this] { read(spokenTurn(session_.cursor())); }, session_.cursor() > 0}};
    case Command::ReadPosition:
        return {{[=, this] { read(FourHandedWords::position(session_.position())); }}};
    case Command::SquareCursor: return {{[this] { board().showCursor(); }}};
    case Command::Flip: return {{[this] { board_->face(nextAfter(board_->bottomArmy())); }}};
    default: break;
    }
    const auto replaying = replayCommand(command);
    return replaying ? replaying : playCommand(command);
}

std::optional<PageCommand> FourHandedPage::replayCommand(Command command) {
    const auto goTo = [this](std::size_t turns, bool isEnabled) {
        return PageCommand{[this, turns] { session_.goTo(turns); }, isEnabled};
    };
    const std::size_t cursor = session_.cursor();
    switch (command) {
    case Command::First: return goTo(0, cursor > 0);
    case Command::Previous: return goTo(cursor - 1, cursor > 0);
    case Command::Next: return goTo(cursor + 1, !session_.isAtEnd());
    case Command::Last: return goTo(session_.game().length(), !session_.isAtEnd());
    default: return std::nullopt;
    }
}

std::optional<PageCommand> FourHandedPage::playCommand(Command command) {
    const auto playFrom = [this](std::size_t turns) {
        chaturanga::Game game = session_.game();
        game.truncate(turns);
        const bool goesOn = !session_.isLive() && !game.outcome();
        return PageCommand{[this, game] { emit gameWanted(game); }, goesOn};
    };
    switch (command) {
    case Command::TakeBack: return {{[this] { session_.takeBack(); }, session_.canTakeBack()}};
    case Command::Hint: return {{[this] { session_.requestHint(); }, session_.awaitsPerson()}};
    case Command::Pause:
        return {
            {[this] { session_.setPaused(!session_.isPaused()); }, session_.isLive(), session_.isPaused()}};
    case Command::Resign:
        return {{[this] { confirmResignation(); }, session_.isLive() && session_.actingPerson()}};
    case Command::Rematch: return playFrom(0);
    case Command::PlayFromHere: return playFrom(session_.cursor());
    default: return std::nullopt;
    }
}

void FourHandedPage::resizeEvent(QResizeEvent* /*event*/) {
    const BoardLayout layout = BoardLayout::forPlay(size());
    board_->setGeometry(layout.board);
    pane_->setGeometry(layout.pane);
}

void FourHandedPage::refresh() {
    const chaturanga::Game& game = session_.game();
    BoardScene scene = sceneOf(game, session_.cursor());
    if (const auto& hint = session_.hint(); hint && session_.isAtEnd())
        scene.hints.push_back({hint->from, hint->to});
    if (scene.hints != board().scene().hints && !scene.hints.empty())
        announcer_->say(
            tr("Hint: %1").arg(FourHandedWords::turn(session_.position(), {.move = session_.hint()})));
    board().setScene(scene);
    const std::vector<chaturanga::Move> moves = session_.allowedMoves();
    board().setInput(moves.empty() ? BoardInput::None : BoardInput::Move, optionsFor(moves));
    board_->setTurn(session_.isAtEnd() && game.outcome() ? std::nullopt
                                                         : std::optional(session_.position().turn()));
    playButtons_->setVisible(session_.isLive());
    laterButtons_->setVisible(!session_.isLive());
    if (std::exchange(announcedTurns_, session_.cursor()) != session_.cursor()) {
        for (const Notice::Topic topic : {Notice::Topic::Refusal, Notice::Topic::Law, Notice::Topic::Reading})
            notices_->withdraw(topic);
        announcer_->say(spokenTurn(session_.cursor()) +
                        (moves.empty() && session_.isLive() ? QString() : ' ' + status_->text()));
    }
    if (!session_.isLive())
        notices_->withdraw(Notice::Topic::Resignation);
    emit stateChanged();
}

void FourHandedPage::enter(const BoardMove& entered) {
    const std::vector<chaturanga::Move> meant = movesMeantBy(entered, session_.allowedMoves());
    if (meant.size() == 1) {
        session_.enterMove(meant.front());
    } else if (!meant.empty()) {
        notices_->post(
            {tr("This takes a king, and your side has lost one. You may free both, once in a game."),
             Notice::Tone::News,
             {{tr("Exchange the kings"), [this, move = meant.back()] { session_.enterMove(move); }},
              {tr("Keep the captive"), [this, move = meant.front()] { session_.enterMove(move); }}},
             Notice::Topic::Law});
        notices_->focusFirstStep();
    }
}

void FourHandedPage::confirmResignation() {
    const chaturanga::Team loser = teamOf(*session_.actingPerson());
    notices_->post(
        {tr("Resign the game for %1?").arg(FourHandedWords::team(loser)),
         Notice::Tone::News,
         {{tr("Yes, resign"), [this, loser] { session_.resign(loser); }}, {tr("Play on"), nullptr}},
         Notice::Topic::Resignation});
    notices_->focusFirstStep();
}

QString FourHandedPage::spokenTurn(std::size_t turns) const {
    if (turns == 0)
        return {};
    const chaturanga::Position& before = session_.game().positionAt(turns - 1);
    const chaturanga::Turn& turn = session_.game().mainLine.turns[turns - 1].turn;
    return (QStringList{FourHandedWords::turn(before, turn)} + FourHandedWords::consequences(before, turn))
        .join(' ');
}

} // namespace adoube
