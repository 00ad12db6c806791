#pragma once

#include "board/board_view.h"
#include "workspace/workspace.h"

#include <QTimer>

namespace adoube {

/// Connects a BoardView, which knows no rules, to a Workspace. It shows the current position with any hint
/// and engine arrows, tells the board which moves are allowed, and passes the user's moves to the workspace's
/// activity. GamePage owns it.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    BoardPresenter(BoardView& board, Workspace& workspace);

    /// Whether the user may make a move now, in the position on the board.
    bool acceptsMoves() const { return board_.input() == BoardInput::Move; }
    /// Returns a message that says why this legal chess move is not allowed in this game, for example because
    /// of touch-move. It is empty if the move is allowed.
    QString refusalReason(Move move) const;

    /// Shows the position after playing these moves from the current one, without changing the game. An empty
    /// list ends the preview, and so does any change of move, activity or analysis that makes the preview
    /// stale.
    void preview(const std::vector<Move>& moves);
    /// Plays the moves on the board one by one from the position at that node, without changing the game, and
    /// then comes back. Whatever ends a preview ends this too.
    void playLine(NodeId from, const std::vector<Move>& moves);
    /// Marks these squares with circles, in place of those marked before.
    void highlight(Bitboard squares);

signals:
    /// Emitted with a message for the user when a move tried on the board is not allowed.
    void refused(const QString& reason);

private:
    void refresh();
    void playNextMove();
    void showScene();
    /// Returns the arrows for the hint and the engine's lines, and the circles for the highlighted squares.
    std::vector<Shape> hints() const;
    /// Emits refused() with the reason why this move cannot be made.
    void explain(Square from, Square to);
    void enter(const BoardMove& move);

    BoardView& board_;
    Workspace& workspace_;
    std::vector<Move> previewed_;
    /// The node from which previewed_ is played, if it is not the current one.
    std::optional<NodeId> previewStart_;
    std::vector<Move> playing_; ///< The whole line of playLine().
    QTimer nextMoveDue_;
    Bitboard highlighted_;
    Transition transition_ = Transition::Jump;
};

} // namespace adoube
