#pragma once

#include "board/board_view.h"
#include "workspace/workspace.h"

namespace adoube {

/// Joins a board widget to a workspace.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    BoardPresenter(BoardView& board, Workspace& workspace);

    /// Whether a person may move now, in the position on the board.
    bool acceptsMoves() const { return board_.input() == BoardInput::Move; }
    /// Why a move that the rules of chess allow may not be made in this game. Empty if it may.
    QString objectionTo(Move move) const;

    /// Shows the position after these moves from the cursor, until it is called with none or the cursor
    /// moves.
    void preview(const std::vector<Move>& moves);
    void light(Bitboard squares);

signals:
    void refused(const QString& reason);

private:
    void refresh();
    void showScene();
    std::vector<Shape> hints() const;
    void explain(Square from, Square to);
    void enter(const BoardMove& move);

    BoardView& board_;
    Workspace& workspace_;
    std::vector<Move> previewed_;
    Bitboard lit_;
    Transition transition_ = Transition::Jump;
};

} // namespace adoube
