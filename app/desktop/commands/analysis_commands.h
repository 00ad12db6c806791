#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands for engine analysis, game reviews, the engines dialog, and the panel that gives the chess
/// terms for what is on the board.
class AnalysisCommands : public Commands {
    Q_OBJECT

public:
    explicit AnalysisCommands(const CommandContext& context);
};

} // namespace adoube
