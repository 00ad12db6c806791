#pragma once

#include <QTableView>

namespace adoube {

/// A table that is chosen from by rows. Unlike a list, it lays out no row until that is seen, so it can have
/// millions.
class RowView : public QTableView {
    Q_OBJECT

public:
    RowView();

    void setModel(QAbstractItemModel* model) override;

protected:
    void setRowHeights(int height);
};

} // namespace adoube
