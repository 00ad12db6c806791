#pragma once

#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace adoube {

/// Lists the moves that a player of a chosen rating would likely play here. A click on a move plays it.
class LikelyMovesPanel : public QWidget {
    Q_OBJECT

public:
    LikelyMovesPanel(Workspace& workspace, Settings& settings);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    /// Returns why there are no moves to list, or an empty string.
    QString obstacle() const;

    Workspace& workspace_;
    const Settings& settings_;
    std::vector<Move> moves_;
    QComboBox* rating_;
    QTreeWidget* list_;
    QLabel* remark_;
};

} // namespace adoube
