#pragma once

#include "shell/commands.h"

#include <QThreadPool>

namespace adoube {

/// Opens the preferences.
class PreferenceCommands : public Commands {
    Q_OBJECT

public:
    explicit PreferenceCommands(const Shell& shell);

private:
    /// Its work draws, so it must end before the application does; a closing dialog need not wait for it.
    QThreadPool pool_;
};

} // namespace adoube
