#pragma once

#include "commands/commands.h"

namespace adoube {

/// Saving, and closing without losing work.
class SaveCommands : public Commands {
    Q_OBJECT

public:
    explicit SaveCommands(const Shell& shell);

    /// False if there is unsaved work. The user is then asked, and the window is closed again afterwards.
    bool mayCloseWindow();

private:
    using Then = std::function<void()>;

    struct Target {
        QString path;
        Overwrite overwrite = Overwrite::IfUnchanged;
        std::optional<TextEncoding> encoding;
    };

    void save(GamePage& source, const Then& then = nullptr);
    void saveAs(GamePage& source, const Then& then = nullptr);
    void write(GamePage& source, const Target& target, const Then& then);
    void saveInMyGames(GamePage& source, const Then& then);
    void reportFailure(GamePage& source, Target target, const FileError& error);
    void reportNotKept(const FileError& error);
    void reportUnreadable(const QString& recoveryFile);
    /// Runs `then` once the page's saves have all succeeded. A failure calls it off.
    static void afterSaving(GamePage& source, const Then& then);
    void closePage(Page& closing, const Then& then = nullptr);
    void closeGamePage(GamePage& closing, const Then& then);
};

} // namespace adoube
