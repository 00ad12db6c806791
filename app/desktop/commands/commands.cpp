#include "commands/commands.h"

namespace adoube {

Commands::Commands(const CommandContext& context) : context_(context) {}

void Commands::bind(Command command, const std::function<void()>& run, Condition condition) {
    const auto pagesOwn = [this, command] {
        return context_.tabs.current().command(command).value_or(PageCommand{.isEnabled = false});
    };
    bindToWindow(
        command, [=, this] { hasGamePage() ? run() : pagesOwn().run(); },
        [=, this, holds = std::move(condition)] {
            return hasGamePage() ? !holds || holds() : pagesOwn().isEnabled;
        });
}

void Commands::bindToWindow(Command command, const std::function<void()>& run, Condition condition) {
    QAction* action = context_.actions[command];
    connect(action, &QAction::triggered, this, [run] { run(); });
    if (condition)
        connect(&context_.tabs, &Tabs::stateChanged, this,
                [action, holds = std::move(condition)] { action->setEnabled(holds()); });
}

void Commands::checkWhile(Command command, Condition condition) {
    connect(&context_.tabs, &Tabs::stateChanged, this, [this, command, holds = std::move(condition)] {
        const auto pagesOwn = context_.tabs.current().command(command);
        context_.actions[command]->setChecked(hasGamePage() ? holds() : pagesOwn && pagesOwn->isChecked);
    });
}

} // namespace adoube
