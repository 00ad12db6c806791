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
    QThreadPool& pool;
    RecoveryStore& recovery;
    MyGames& myGames;
    ProgressStore& progress;
    ExplorerSources& explorerSources;
    std::mt19937& random;
};

/// A family of commands, each of which acts on the current page.
class Commands : public QObject {
    Q_OBJECT

protected:
    using Condition = std::function<bool()>;

    explicit Commands(const Shell& shell);

    /// Binds a command that acts on the current game page. It is enabled while there is one, and the
    /// condition, if any, holds.
    void bind(Command command, const std::function<void()>& run, Condition condition = nullptr);
    /// Binds a command that works whatever the current page is.
    void bindToWindow(Command command, const std::function<void()>& run, Condition condition = nullptr);
    void checkWhile(Command command, Condition condition);

    const Shell& shell() const { return shell_; }
    NoticeBar& notices() const { return shell_.tabs.current().notices(); }
    bool hasGamePage() const { return shell_.tabs.currentGamePage() != nullptr; }
    /// This and the next two may be called only while hasGamePage().
    GamePage& page() const { return *shell_.tabs.currentGamePage(); }
    Workspace& workspace() const { return page().workspace(); }
    Document& document() const { return page().document(); }
    /// Whether the page shows a game, in play or under study.
    bool hasGame() const { return hasGamePage() && workspace().allows(Capability::Export); }
    bool isStudying() const { return hasGamePage() && workspace().allows(Capability::Study); }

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
