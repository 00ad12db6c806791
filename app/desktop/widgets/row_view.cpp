#include "widgets/row_view.h"

#include "look/parts.h"

#include <QHeaderView>

namespace adoube {

RowView::RowView() {
    setLook(this, Look::Plain);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setRowHeights(fontMetrics().height() + 3 * grid / 2);
}

void RowView::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    // The header gets its own selection model. With the table's, it would check every selected row to see
    // whether a whole column is selected.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
}

void RowView::setRowHeights(int height) {
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
}

} // namespace adoube
