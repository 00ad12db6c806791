#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands of the Help menu: the manual, the list of keys and the About box.
class HelpCommands : public Commands {
    Q_OBJECT

public:
    explicit HelpCommands(const CommandContext& context);

private:
    void showKeys();
    void showAbout();
};

} // namespace adoube
