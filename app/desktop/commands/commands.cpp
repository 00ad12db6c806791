#include "commands/commands.h"

namespace adoube {

Commands::Commands(const Shell& shell) : shell_(shell) {}

void Commands::bind(Command command, const std::function<void()>& run, Condition condition) {
    QAction* action = shell_.actions[command];
    connect(action, &QAction::triggered, this, [run] { run(); });
    if (condition)
        connect(&shell_.tabs, &Tabs::stateChanged, this,
                [action, holds = std::move(condition)] { action->setEnabled(holds()); });
}

void Commands::checkWhile(Command command, Condition condition) {
    connect(
        &shell_.tabs, &Tabs::stateChanged, this,
        [action = shell_.actions[command], holds = std::move(condition)] { action->setChecked(holds()); });
}

bool Commands::hasGame() const {
    return isStudying() || workspace().mode() == Workspace::Mode::Playing;
}

} // namespace adoube
