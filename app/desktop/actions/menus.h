#pragma once

#include "actions/actions.h"

class QMenu;
class QMenuBar;

namespace adoube {

/// Fills the menu bar with the actions, and keeps pointers to the submenus whose entries vary. The menu
/// bar owns those submenus, and the Commands classes fill them when they are about to be shown.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    Menus(QMenuBar& bar, const Actions& actions);

    QMenu* recentFiles = nullptr;
    QMenu* encodings = nullptr;
    QMenu* panels = nullptr;
    QMenu* notations = nullptr;
};

} // namespace adoube
