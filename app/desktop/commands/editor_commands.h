#pragma once

#include "commands/play_commands.h"

namespace adoube {

/// The command that opens the position editor, and then plays or analyses from the position that was set up.
class EditorCommands : public Commands {
    Q_OBJECT

public:
    EditorCommands(const CommandContext& context, PlayCommands& playCommands);

private:
    void setUp();

    PlayCommands& playCommands_;
};

} // namespace adoube
