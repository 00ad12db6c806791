#pragma once

#include "board/board_view.h"
#include "controllers/workspace.h"

namespace adoube {

/// Joins a board widget to a workspace.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    BoardPresenter(BoardView& board, Workspace& workspace);

    /// Whether a person may move now, in the position on the board.
    bool acceptsMoves() const { return board_.input() == BoardInput::Move; }
    bool allows(Move move) const;

private:
    void refresh();
    void enter(const BoardMove& move);
    MoveList allowedMoves() const;

    BoardView& board_;
    Workspace& workspace_;
    Transition transition_ = Transition::Jump;
};

} // namespace adoube
