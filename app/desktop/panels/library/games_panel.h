#pragma once

#include "actions/actions.h"
#include "workspace/workspace.h"

#include <QWidget>

namespace adoube {

/// The panel beside the board that lists the open file's games, under a search field that filters them.
class GamesPanel : public QWidget {
    Q_OBJECT

public:
    GamesPanel(Workspace& workspace, const Actions& actions);
};

} // namespace adoube
