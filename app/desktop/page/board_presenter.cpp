#include "page/board_presenter.h"

#include "page/scenes.h"
#include "rules/legal_moves.h"

namespace adoube {

BoardPresenter::BoardPresenter(BoardView& board, Workspace& workspace)
    : board_(board), workspace_(workspace) {
    Document& document = workspace.document();
    connect(&document, &Document::gameSelected, this, [this] {
        board_.cancelInput();
        transition_ = Transition::Jump;
    });
    connect(&document, &Document::cursorMoved, this, &BoardPresenter::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &BoardPresenter::refresh);
    connect(&workspace, &Workspace::playChanged, this, &BoardPresenter::refresh);
    // Queued, so that the move which has just been made is over before the next begins.
    connect(
        &workspace, &Workspace::playChanged, this,
        [this] {
            if (const auto premove = acceptsMoves() ? board_.takePremove() : std::nullopt;
                premove && workspace_.livePlay())
                enter(*premove);
        },
        Qt::QueuedConnection);
    connect(&board, &BoardView::moveRequested, this, &BoardPresenter::enter);
    connect(&board, &BoardView::shapesChanged, &workspace, &Workspace::enterShapes);
    connect(&board, &BoardView::stepRequested, &document, &Document::step);
    refresh();
}

bool BoardPresenter::allows(Move move) const {
    const MoveList allowed = allowedMoves();
    return std::ranges::find(allowed, move) != allowed.end();
}

void BoardPresenter::refresh() {
    const Document& document = workspace_.document();
    const Play* play = workspace_.livePlay();
    const bool atEnd = !document.nextMove();
    BoardScene scene = sceneOf(document.game(), document.cursor());
    if (play && atEnd && play->hint())
        scene.hints = {{play->hint()->from(), play->hint()->landing() == play->hint()->from()
                                                  ? play->hint()->to()
                                                  : play->hint()->landing()}};
    board_.setScene(scene, std::exchange(transition_, Transition::Animate));

    const bool editable = workspace_.mode() != Workspace::Mode::Loading && document.record().isPlayable();
    board_.setShapesEditable(editable);
    if (play ? atEnd && play->awaitsHuman() : editable)
        board_.setInput(BoardInput::Move, optionsFor(document.position(), allowedMoves()));
    else if (play != nullptr && atEnd && play->isUnderway() && play->pairing().soleHuman())
        board_.setInput(BoardInput::Premove, premoveOptions(document.position()));
    else
        board_.setInput(BoardInput::None);
    if (!play && workspace_.play())
        board_.takePremove(); // the game is over
}

void BoardPresenter::enter(const BoardMove& move) {
    const auto found = findMove(workspace_.document().position(), move.from, move.to, move.promotion);
    if (found && allows(*found))
        workspace_.enterMove(*found);
}

MoveList BoardPresenter::allowedMoves() const {
    const Document& document = workspace_.document();
    return document.arbiter().allowedMoves(document.game(), document.cursor());
}

} // namespace adoube
