#pragma once

#include "actions/menus.h"
#include "commands/commands.h"

class QMimeData;

namespace adoube {

/// Every way of bringing a game in: files, the clipboard, a drop, and what an earlier run left.
class OpenCommands : public Commands {
    Q_OBJECT

public:
    OpenCommands(const Shell& shell, const Menus& menus);

    /// Goes to the file's tab if it is open already.
    void open(const QString& path, std::size_t gameIndex = 0);
    /// PGN or FEN.
    void openText(const QString& text);
    /// Files or text.
    void openData(const QMimeData& data);

private:
    void watch(GamePage* added);
    void chooseFile();
    void reportLoaded(GamePage& loaded);
    void reportFailure(GamePage& failed, const FileError& error);
    void resume(const RecoveryStore::Slot& slot);
    void putAway(const RecoveryStore::Slot& slot);
    void refreshMyGames();
    void fillRecentFiles(QMenu& menu);
    void fillEncodings(QMenu& menu);
    void offerEncodings(GamePage& shown);

    QMenu* encodings_;
};

} // namespace adoube
