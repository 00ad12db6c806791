#pragma once

#include "commands/commands.h"

namespace adoube {

/// Moving about in a game, a file and the tabs, and having them read out.
class ViewCommands : public Commands {
    Q_OBJECT

public:
    explicit ViewCommands(const Shell& shell);

private:
    void bindStepping();
    void bindReading();
    void turnTabs(int places);
    void read(const QString& text);
};

} // namespace adoube
