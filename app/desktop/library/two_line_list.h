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

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace adoube
