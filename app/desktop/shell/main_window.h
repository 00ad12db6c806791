#pragma once

#include "actions/focused_key_filter.h"
#include "commands/navigation_commands.h"
#include "commands/online_commands.h"
#include "commands/open_commands.h"
#include "commands/play_commands.h"
#include "commands/save_commands.h"
#include "jobs/background.h"
#include "settings/keyring_token_store.h"
#include "settings/theme_applier.h"
#include "sound/sound_event.h"

#include <QDesktopServices>
#include <QMainWindow>

namespace adoube {

class OnlineBar;
class ReviewCommands;

/// What the window takes from outside. main() passes the user's real folders, and tests pass their own.
struct Environment {
    QString settingsFile;
    /// The folder for My games, the recovery files and the progress database.
    QString dataFolder;
    /// The engine factory, time source and random seed that games use.
    PlayServices play;
    /// Where the indexes of large game files are kept.
    IndexCache cache;
    /// A language code that overrides the preference. Empty means no override.
    QString language;
    /// Gives the date by which cards fall due.
    Calendar now = [] { return QDateTime::currentDateTime(); };
    Servers servers;
    std::shared_ptr<TokenStore> tokens = std::make_shared<KeyringTokenStore>();
    BrowserOpener openBrowser = &QDesktopServices::openUrl;
};

/// The application's window. It creates, owns and connects the settings, stores, actions, tabs and groups of
/// commands, and leaves the work to them. It runs on the main thread.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Environment& environment);
    ~MainWindow() override;

    const CommandContext& context() const { return context_; }
    OpenCommands& openCommands() const { return *openCommands_; }
    PlayCommands& playCommands() const { return *playCommands_; }

signals:
    /// Emitted when a sound should be played. The window plays none itself; main() connects this to the audio
    /// output.
    void soundWanted(adoube::SoundEvent event);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <typename Group, typename... Extra>
    Group* addCommands(Extra&&... extra);
    /// Returns the commands of online play, which must resume their games once there is a page.
    OnlineCommands* addOnlineCommands(const Environment& environment, OnlineBar& bar,
                                      ReviewCommands& reviews);
    /// Arranges for problems with the settings file and the progress database to be shown as notices.
    void watchStoredFiles();
    /// Sets the size for a first launch.
    void fitScreen();
    void refreshTitle();

    Settings settings_;
    /// Initialising this installs the translation, so it must come before any member that has text.
    QLocale language_;
    /// The pool is declared early so that it outlives the members that start jobs on it.
    JobPool pool_;
    ThemeApplier theme_{settings_};
    EngineRegistry engines_{settings_, pool_};
    RecoveryStore recovery_;
    MyGames myGames_;
    ProgressStore progress_;
    Repertoires repertoires_;
    ExplorerSources explorerSources_;
    Servers servers_;
    std::shared_ptr<TokenStore> tokens_;
    LichessAccount account_{servers_, *tokens_};
    LichessLobby lobby_{account_};
    AssistancePolicy assistance_;
    std::mt19937 random_;
    Actions actions_;
    FocusedKeyFilter keys_{*this};
    Tabs* tabs_;
    CommandContext context_;
    std::vector<std::unique_ptr<QObject>> commands_;
    OpenCommands* openCommands_ = nullptr;
    SaveCommands* saveCommands_ = nullptr;
    NavigationCommands* navigationCommands_ = nullptr;
    PlayCommands* playCommands_ = nullptr;
};

} // namespace adoube
