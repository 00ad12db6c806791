#pragma once

#include "actions/menus.h"
#include "commands/commands.h"

#include <QThreadPool>

namespace adoube {

/// The commands that open the preferences dialog and change the notation from the View menu.
class PreferenceCommands : public Commands {
    Q_OBJECT

public:
    PreferenceCommands(const CommandContext& context, const Menus& menus);

private:
    void fillNotations(QMenu& menu);

    /// Runs the preferences dialog's background jobs. They paint, so they must end before the application
    /// does. The pool is kept here so that closing the dialog need not wait for them.
    QThreadPool pool_;
};

} // namespace adoube
