#include "panels/library/game_preview.h"

#include "board/board_view.h"
#include "drawing/scenes.h"
#include "look/icons.h"
#include "look/parts.h"
#include "text/game_labels.h"
#include "text/move_formatter.h"
#include "text/odds_names.h"

#include <QAction>

namespace adoube {

GamePreview::GamePreview(const Settings& settings)
    : settings_(settings),
      contents_(new QWidget),
      board_(new BoardView(chessPieceTraits())),
      move_(makeLabel()),
      title_(makeHeading({}, 1.1)),
      detail_(makeParagraph({}, Look::Muted)) {
    setLook(this, Look::Card);
    board_->setObjectName("preview");
    board_->setFocusPolicy(Qt::NoFocus);
    board_->setShapesEditable(false);
    board_->setFixedSize(12 * grid, 12 * grid);
    move_->setAlignment(Qt::AlignCenter);
    move_->setMinimumWidth(1);
    const auto makeStep = [this](const char* icon, const QString& name, int plies) {
        auto* action = new QAction(lineIcon(icon), name, this);
        connect(action, &QAction::triggered, this, [this, plies] { step(plies); });
        return makeToolButton(action);
    };
    QHBoxLayout* steps = makeRow();
    steps->addWidget(makeStep("previous", tr("Previous move (Left)"), -1));
    steps->addWidget(move_, 1);
    steps->addWidget(makeStep("next", tr("Next move (Right)"), 1));
    QPushButton* open = makeButton(tr("Open the game"), Look::Primary);
    connect(open, &QPushButton::clicked, this, &GamePreview::openRequested);

    QVBoxLayout* layout = makeColumn(contents_, 0, grid / 2);
    layout->addWidget(board_, 0, Qt::AlignHCenter);
    layout->addLayout(steps);
    layout->addWidget(title_);
    layout->addWidget(detail_);
    layout->addStretch();
    layout->addWidget(open);
    makeColumn(this, grid)->addWidget(contents_);
    const auto applyBoardStyle = [this] { board_->setBoardStyle(settings_.preferences().board); };
    connect(&settings, &Settings::preferencesChanged, this, applyBoardStyle);
    applyBoardStyle();
}

void GamePreview::showGame(const IndexedGame& game, std::size_t ply) {
    game_ = Game(game.start().position);
    cursor_ = NodeId::Root;
    NodeId last = NodeId::Root;
    for (std::size_t played = 0; const Move move : game.moves()) {
        last = game_.add(last, move);
        cursor_ = played++ < ply ? last : cursor_;
    }
    const Tags tags = game.tags();
    const auto opening = openingNumbered(game.heading().opening);
    QStringList details{GameLabels::dotted({GameLabels::result(tags), GameLabels::occasion(tags)}),
                        game.start().odds ? labelOf(*game.start().odds) : QString(),
                        opening ? GameLabels::opening(*opening) : QString()};
    details.removeAll(QString());
    title_->setText(GameLabels::titleInList(tags));
    detail_->setText(details.join('\n'));
    board_->setScene(sceneOf(game_, cursor_), Transition::Jump);
    showCursor();
    contents_->show();
    fitBoard();
}

void GamePreview::showDiagram(const Tags& tags) {
    game_.tags() = tags;
    board_->setScene(sceneOf(game_, cursor_), Transition::Jump);
}

void GamePreview::clear() {
    contents_->hide();
}

void GamePreview::step(int plies) {
    cursor_ = plies > 0 ? game_.next(cursor_).value_or(cursor_) : game_.parent(cursor_);
    board_->setScene(sceneOf(game_, cursor_));
    showCursor();
}

void GamePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitBoard();
}

void GamePreview::fitBoard() {
    const QSize room = size().shrunkBy({grid, grid, grid, grid});
    const int below = contents_->layout()->heightForWidth(room.width()) - board_->minimumHeight();
    const int side = std::min(room.width(), std::max(12 * grid, room.height() - below));
    board_->setFixedSize(side, side);
}

void GamePreview::showCursor() {
    move_->setText(cursor_ == NodeId::Root
                       ? QString()
                       : MoveFormatter(game_, settings_.notation()).numberedMove(cursor_));
}

} // namespace adoube
