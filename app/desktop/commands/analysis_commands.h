#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands that put an engine to work on the open game.
class AnalysisCommands : public Commands {
    Q_OBJECT

public:
    explicit AnalysisCommands(const Shell& shell);
};

} // namespace adoube
