#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands for engine analysis, game reviews, the terms panel and the engines dialog.
class AnalysisCommands : public Commands {
    Q_OBJECT

public:
    explicit AnalysisCommands(const CommandContext& context);
};

} // namespace adoube
