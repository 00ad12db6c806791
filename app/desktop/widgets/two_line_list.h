#pragma once

#include <QListView>

namespace adoube {

/// A list whose rows have a title, a line of muted text below it, and a short text at the right. The title
/// comes from the model's Qt::DisplayRole.
class TwoLineList : public QListView {
    Q_OBJECT

public:
    /// The model's role for the second line.
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;
    /// The model's role for the short text at the right of the title.
    static constexpr int asideRole = Qt::UserRole;

    TwoLineList();

    /// Makes any item view draw its rows as this list does. Returns the height of a row in logical pixels.
    static int applyRowStyle(QAbstractItemView& view);

signals:
    /// Emitted when Return or Enter is pressed. The index is invalid if no row is current.
    void returnPressed(const QModelIndex& current);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace adoube
