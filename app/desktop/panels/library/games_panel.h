#pragma once

#include "actions/actions.h"
#include "workspace/workspace.h"

#include <QWidget>

namespace adoube {

/// The file's games beside the board, under a field that filters them.
class GamesPanel : public QWidget {
    Q_OBJECT

public:
    GamesPanel(Workspace& workspace, const Actions& actions);
};

} // namespace adoube
