#pragma once

#include "workspace/recovery_store.h"

namespace adoube {

/// The PGN file of the user's finished games. It is written in order on a thread of its own, so that waiting
/// for its lock never delays a recovery file. The main window owns it, and calls it on the main thread.
class MyGames : public QObject {
    Q_OBJECT

public:
    /// The end of the file.
    struct Latest {
        std::size_t total = 0;   ///< The number of games in the whole file.
        std::vector<Game> games; ///< The last few games, the newest first.
    };

    MyGames(const QString& dataFolder, RecoveryStore& recovery, IndexCache cache = {});
    /// Finishes the writes that are due.
    ~MyGames() override;

    const QString& path() const { return path_; }

    /// Appends a game, and only then deletes its recovery file. If this file cannot be written, the recovery
    /// file is left with the game's final state, and is offered to the user.
    void add(const RecoveryStore::Slot& slot, const Game& game);

    /// The folder of the four-handed games, which PGN cannot hold.
    const QString& fourHandedFolder() const { return fourHandedFolder_; }

    /// The same for a four-handed game, which gets a file of its own in that folder.
    void add(const RecoveryStore::Slot& slot, const chaturanga::Game& game);
    /// Replaces `original`, the game as it was last written, and then deletes any recovery file that add()
    /// left. `done` gets the error, if any, unless `asker` is gone by then.
    void update(const RecoveryStore::Slot& slot, const Game& original, const Game& edited, QObject* asker,
                const std::function<void(const std::optional<FileError>&)>& done);

    /// Reads the last `count` games, after the writes that are due. A missing or unreadable file has no
    /// games.
    void readLatest(std::size_t count, QObject* asker, const std::function<void(const Latest&)>& done);

signals:
    /// The file has been written.
    void changed();
    /// add() has appended this game.
    void gameAdded(const adoube::Game& game);
    /// A four-handed game has been written to this file.
    void fourHandedGameAdded(const adoube::RecoveryStore::Slot& slot, const QString& path);

    /// add() has failed.
    void failed(const adoube::FileError& error);
    /// add() could write neither this file nor the game's recovery file.
    void gameNotKept(const adoube::RecoveryStore::Slot& slot);

private:
    QString path_;
    QString fourHandedFolder_;
    RecoveryStore& recovery_;
    IndexCache cache_;
    QThreadPool writer_;
};

} // namespace adoube
