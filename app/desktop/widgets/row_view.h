#pragma once

#include <QTableView>

namespace adoube {

/// A read-only table in which the user selects whole rows, by default one at a time. Unlike a QListView, it
/// lays out only the rows that are visible, so it can have millions.
class RowView : public QTableView {
    Q_OBJECT

public:
    RowView();

    void setModel(QAbstractItemModel* model) override;

protected:
    /// Gives every row this height, in logical pixels.
    void setRowHeights(int height);
};

} // namespace adoube
