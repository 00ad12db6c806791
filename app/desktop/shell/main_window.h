#pragma once

#include "actions/focused_keys.h"
#include "commands/open_commands.h"
#include "commands/play_commands.h"
#include "commands/save_commands.h"
#include "jobs/background.h"
#include "settings/theme_keeper.h"
#include "sound/cue.h"

#include <QMainWindow>

namespace adoube {

/// Where the window keeps things, and what it plays with.
struct Environment {
    QString settingsFile;
    QString dataFolder;
    PlayServices play;
    IndexCache cache;
    QString language; ///< A code that overrides the preference; or empty.
};

/// Assembles the parts and connects them; the work is theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Environment& environment);
    ~MainWindow() override;

    const Shell& shell() const { return shell_; }
    OpenCommands& opening() const { return *opening_; }
    PlayCommands& playing() const { return *playing_; }

signals:
    /// The window makes no sound itself.
    void soundWanted(adoube::Cue cue);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <typename Family, typename... Extra>
    Family* addCommands(Extra&&... extra);
    void watchStoredFiles();
    void refreshTitle();

    Settings settings_;
    QLocale language_; ///< It is put to use before any member that has text.
    JobPool pool_;     ///< It outlives the members that start jobs on it.
    ThemeKeeper theme_{settings_};
    EngineRegistry engines_{settings_, pool_};
    RecoveryStore recovery_;
    MyGames myGames_;
    ProgressStore progress_;
    ExplorerSources explorerSources_;
    std::mt19937 random_;
    Actions actions_;
    FocusedKeys keys_{*this};
    Tabs* tabs_;
    Shell shell_;
    std::vector<std::unique_ptr<QObject>> commands_;
    OpenCommands* opening_ = nullptr;
    SaveCommands* saving_ = nullptr;
    PlayCommands* playing_ = nullptr;
};

} // namespace adoube
