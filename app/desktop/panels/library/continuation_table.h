#pragma once

#include "study/explorer.h"
#include "text/notation.h"
#include "widgets/row_view.h"

class QStandardItemModel;

namespace adoube {

/// The explorer's moves, each with its games, a bar of their results, and its players' mean rating.
class ContinuationTable : public RowView {
    Q_OBJECT

public:
    ContinuationTable();

    /// `game` is at the findings' position, or at its level twin, at `cursor`.
    void showMoves(const Explorer::Findings& findings, const Game& game, NodeId cursor, Notation notation);

signals:
    void moveChosen(adoube::Move move);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    QStandardItemModel* rows_;
    std::vector<Move> moves_;
};

} // namespace adoube
