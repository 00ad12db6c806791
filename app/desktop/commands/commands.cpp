#include "commands/commands.h"

namespace adoube {

Commands::Commands(const CommandContext& context) : context_(context) {}

void Commands::bind(Command command, const std::function<void()>& run, Condition condition) {
    bindToWindow(command, run,
                 [this, holds = std::move(condition)] { return hasGamePage() && (!holds || holds()); });
}

void Commands::bindToWindow(Command command, const std::function<void()>& run, Condition condition) {
    QAction* action = context_.actions[command];
    connect(action, &QAction::triggered, this, [run] { run(); });
    if (condition)
        connect(&context_.tabs, &Tabs::stateChanged, this,
                [action, holds = std::move(condition)] { action->setEnabled(holds()); });
}

void Commands::checkWhile(Command command, Condition condition) {
    connect(&context_.tabs, &Tabs::stateChanged, this,
            [this, action = context_.actions[command], holds = std::move(condition)] {
                action->setChecked(hasGamePage() && holds());
            });
}

} // namespace adoube
