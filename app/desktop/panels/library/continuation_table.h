#pragma once

#include "study/explorer.h"
#include "text/notation.h"
#include "widgets/row_view.h"

class QStandardItemModel;

namespace adoube {

/// The opening explorer's table of the moves played from a position. Each row has the number of games, a bar
/// of their results, and the mean rating of the players who made the move.
class ContinuationTable : public RowView {
    Q_OBJECT

public:
    ContinuationTable();

    /// Fills the table from `findings`. `game` and `cursor` give the position on the board, and are used only
    /// to format the moves. If the position that was searched is a different one, as it may be when the
    /// filter asks for games at odds, the moves are formatted for that one.
    void showMoves(const Explorer::Findings& findings, const Game& game, NodeId cursor, Notation notation);

signals:
    /// Emitted when the user clicks a row or presses Enter on it.
    void moveChosen(adoube::Move move);
    /// Emitted when the mouse comes to a row, and with none when it leaves the rows or they change.
    void pointedAt(std::optional<adoube::Move> move);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void choose(const QModelIndex& index);
    void pointAt(const QModelIndex& index);

    QStandardItemModel* rows_;
    std::vector<Move> moves_;
    std::optional<Move> pointedAt_;
};

} // namespace adoube
