#include "panels/library/game_list.h"

#include "panels/library/game_rows.h"
#include "widgets/two_line_list.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace adoube {

GameList::GameList(Document& document, const GameListing& listing)
    : document_(document), listing_(listing), rows_(new GameRows(listing, GameRows::Shape::TwoLines, this)) {
    setAccessibleName(tr("Games"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setRowHeights(TwoLineList::applyRowStyle(*this));
    horizontalHeader()->hide();
    RowView::setModel(rows_);
    connect(&document, &Document::gameSelected, this, &GameList::selectCurrentGame);
    connect(&listing, &GameListing::rowsChanged, this, &GameList::selectCurrentGame);
}

void GameList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    RowView::currentChanged(current, previous);
    if (current.isValid() && !isSyncing_)
        document_.visit(listing_.hitAt(static_cast<std::size_t>(current.row())));
}

void GameList::resizeEvent(QResizeEvent* event) {
    RowView::resizeEvent(event);
    scrollTo(currentIndex());
}

void GameList::showEvent(QShowEvent* /*event*/) {
    selectCurrentGame();
}

void GameList::focusInEvent(QFocusEvent* event) {
    // With no current row, Qt would select the first one, and so change the game, just because the focus
    // passed through.
    if (currentIndex().isValid())
        RowView::focusInEvent(event);
}

void GameList::selectCurrentGame() {
    if (!isVisible())
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    const auto row = listing_.rowOf(document_.gameIndex());
    setCurrentIndex(row ? rows_->fetchRow(*row) : QModelIndex());
}

} // namespace adoube
