#pragma once

#include "commands/play_commands.h"

namespace adoube {

/// Opens the position editor, and begins a game from what it sets up.
class EditorCommands : public Commands {
    Q_OBJECT

public:
    EditorCommands(const Shell& shell, PlayCommands& playing);

private:
    void setUp();

    PlayCommands& playing_;
};

} // namespace adoube
