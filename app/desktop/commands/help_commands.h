#pragma once

#include "commands/commands.h"

namespace adoube {

class HelpCommands : public Commands {
    Q_OBJECT

public:
    explicit HelpCommands(const Shell& shell);

private:
    void showKeys();
    void showAbout();
};

} // namespace adoube
