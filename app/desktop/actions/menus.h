#pragma once

#include "actions/actions.h"

class QMenu;
class QMenuBar;

namespace adoube {

/// Arranges the actions in the menu bar. Others fill the submenus whose entries vary.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    Menus(QMenuBar& bar, const Actions& actions);

    QMenu* recentFiles = nullptr;
    QMenu* encodings = nullptr;
    QMenu* notations = nullptr;
};

} // namespace adoube
