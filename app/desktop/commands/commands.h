#pragma once

#include "page/tabs.h"

namespace adoube {

/// The parts of the window that commands work on.
struct Shell {
    QWidget& window;
    const Actions& actions;
    Tabs& tabs;
    Settings& settings;
    EngineRegistry& engines;
    RecoveryStore& recovery;
    ExplorerSources& explorerSources;
    std::mt19937& random;
};

/// A family of commands, each of which acts on the current page.
class Commands : public QObject {
    Q_OBJECT

protected:
    using Condition = std::function<bool()>;

    explicit Commands(const Shell& shell);

    /// The command is enabled while the condition, if there is one, holds.
    void bind(Command command, const std::function<void()>& run, Condition condition = nullptr);
    void checkWhile(Command command, Condition condition);

    const Shell& shell() const { return shell_; }
    GamePage& page() const { return shell_.tabs.current(); }
    Workspace& workspace() const { return page().workspace(); }
    Document& document() const { return page().document(); }
    /// Whether the page shows a game, in play or under study.
    bool hasGame() const;
    bool isStudying() const { return workspace().mode() == Workspace::Mode::Studying; }

    /// Opens a dialog without waiting for it. It deletes itself when it is closed.
    template <typename Dialog>
    static Dialog* showDialog(Dialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
        return dialog;
    }

private:
    Shell shell_;
};

} // namespace adoube
