#include "page/start_pane.h"

#include "look/detail_button.h"
#include "look/icons.h"
#include "look/parts.h"
#include "page/clock_face.h"
#include "text/game_labels.h"

#include <QDir>
#include <QFileInfo>

namespace adoube {
namespace {

QLabel* indented(QLabel* label) {
    label->setContentsMargins(3 * grid / 2, 0, grid, 0);
    return label;
}

void addSectionTitle(QVBoxLayout& layout, const QString& title) {
    layout.addSpacing(2 * grid);
    QLabel* label = indented(makeLabel(title, Look::Muted));
    label->setFont(scaledFont(label->font(), 0.92, QFont::DemiBold));
    layout.addWidget(label);
    layout.addSpacing(grid / 2);
}

} // namespace

StartPane::StartPane(const Actions& actions, const Settings& settings, RecoveryStore& recovery)
    : actions_(actions), settings_(settings), recovery_(recovery) {
    setLook(this, Look::Card);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    // The connections are queued, because rebuild() deletes the button whose click may have caused the
    // change.
    connect(&settings, &Settings::recentFilesChanged, this, &StartPane::rebuild, Qt::QueuedConnection);
    connect(&recovery, &RecoveryStore::recoveredWorkChanged, this, &StartPane::rebuild, Qt::QueuedConnection);
    rebuild();
}

void StartPane::rebuild() {
    auto* content = new QWidget;
    QVBoxLayout* layout = makeColumn(content, 3 * grid / 2, 0);
    layout->addSpacing(grid);
    layout->addWidget(indented(makeHeading("Adoube", 1.9)));
    layout->addWidget(indented(makeParagraph(tr("Choose a game, or just move a piece."), Look::Muted)));
    if (!recovery_.recoveredWork().empty())
        addSectionTitle(*layout, tr("Where you left off"));
    for (const RecoveryStore::RecoveredWork& work : recovery_.recoveredWork())
        addRecoveredWork(*layout, work);
    layout->addSpacing(2 * grid);
    addOffer(*layout, Command::NewGame, tr("Play the computer"), tr("From beginner to full strength"));
    addOffer(*layout, Command::PlayAtOdds, tr("Play at odds"), tr("Pawn and move, a knight, a rook…"));
    addOffer(*layout, Command::Ladder, tr("Climb the ladder"), tr("Odds that shrink as you win"));
    addOffer(*layout, Command::Classics, tr("Replay a classic"), tr("Morphy and Anderssen, with notes"));
    addOffer(*layout, Command::Learn, tr("Learn"), tr("From the moves to the old gambits"));
    addOffer(*layout, Command::Open, tr("Open a file"), tr("Or drop one here, or paste a game"));
    addOffer(*layout, Command::MyGames, tr("My games"), tr("Every game that you have finished"));
    addRecentFiles(*layout);
    layout->addStretch();
    setWidget(content);
    content->setAutoFillBackground(false);
}

void StartPane::addOffer(QVBoxLayout& layout, Command command, const QString& title, const QString& detail) {
    QAction* action = actions_[command];
    auto* button = new DetailButton(lineIcon(action->icon().name(), QPalette::Link), title, detail);
    button->setToolTip(action->toolTip());
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    layout.addWidget(button);
}

void StartPane::addRecoveredWork(QVBoxLayout& layout, const RecoveryStore::RecoveredWork& work) {
    DetailButton* button = nullptr;
    const auto* unfinished = std::get_if<UnfinishedGame>(&work.contents);
    if (unfinished != nullptr && unfinished->game.result() != Result::Unfinished) {
        const Tags& tags = unfinished->game.tags();
        button = new DetailButton(lineIcon("resume", QPalette::Link), tr("Add the game to My games"),
                                  GameLabels::dotted({GameLabels::result(tags), GameLabels::players(tags)}));
    } else if (unfinished) {
        const Game& game = unfinished->game;
        const auto& readings = unfinished->readings;
        const QString clocks = readings ? ClockFace::timeText((*readings)[Color::White]) + " – " +
                                              ClockFace::timeText((*readings)[Color::Black])
                                        : QString();
        button = new DetailButton(
            lineIcon("resume", QPalette::Link), tr("Resume the game"),
            GameLabels::dotted({tr("Move %1").arg(game.position(game.endOfLine()).moveNumber()), clocks,
                                GameLabels::players(game.tags())}));
    } else {
        const auto& file = std::get<GameFile>(work.contents);
        const QString name = file.path.isEmpty() && !file.games.empty()
                                 ? GameLabels::title(file.games[0].tags())
                                 : QFileInfo(file.path).fileName();
        button = new DetailButton(lineIcon("edit", QPalette::Link), tr("Recover unsaved edits"), name);
    }
    auto* dismiss = new QAction(lineIcon("close", QPalette::PlaceholderText), tr("Put it away"), button);
    connect(button, &QAbstractButton::clicked, this,
            [this, slot = work.slot] { emit recoveredWorkChosen(slot); });
    connect(dismiss, &QAction::triggered, this,
            [this, slot = work.slot] { emit recoveredWorkDismissed(slot); });
    QHBoxLayout* row = makeRow(nullptr, 0);
    row->addWidget(button, 1);
    row->addWidget(makeToolButton(dismiss));
    layout.addLayout(row);
}

void StartPane::addRecentFiles(QVBoxLayout& layout) {
    constexpr int shown = 5;
    const QStringList paths = settings_.recentFiles().mid(0, shown);
    if (!paths.isEmpty())
        addSectionTitle(layout, tr("Recent files"));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* button = new DetailButton(lineIcon("file", QPalette::PlaceholderText), file.fileName(),
                                        QDir::toNativeSeparators(file.path()));
        connect(button, &QAbstractButton::clicked, this, [this, path] { emit fileChosen(path); });
        layout.addWidget(button);
    }
}

} // namespace adoube
