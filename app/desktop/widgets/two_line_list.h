#pragma once

#include <QListView>

namespace adoube {

/// A list whose rows have a title, a muted line below it, and a short text at the right.
class TwoLineList : public QListView {
    Q_OBJECT

public:
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;
    static constexpr int asideRole = Qt::UserRole;

    TwoLineList();

    /// Gives any view these rows, and returns their height.
    static int dress(QAbstractItemView& view);

signals:
    void returnPressed(const QModelIndex& current);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace adoube
