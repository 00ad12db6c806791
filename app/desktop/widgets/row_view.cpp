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
    // Else the header would ask of every selected row whether it completes a column.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
}

void RowView::setRowHeights(int height) {
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
}

} // namespace adoube
