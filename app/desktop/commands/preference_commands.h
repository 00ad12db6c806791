#pragma once

#include "actions/menus.h"
#include "commands/commands.h"

#include <QThreadPool>

namespace adoube {

/// Opens the preferences, and changes the notation from the menu.
class PreferenceCommands : public Commands {
    Q_OBJECT

public:
    PreferenceCommands(const Shell& shell, const Menus& menus);

private:
    void fillNotations(QMenu& menu);

    /// Its work draws, so it must end before the application does; a closing dialog need not wait for it.
    QThreadPool pool_;
};

} // namespace adoube
