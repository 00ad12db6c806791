#pragma once

#include "storage/game_file.h"
#include "workspace/unfinished_game.h"

#include <QLockFile>
#include <QThreadPool>

#include "chaturanga/game.h"
#include <future>
#include <map>
#include <set>

namespace adoube {

/// Keeps games in play and unsaved edits in recovery files, so that they survive a crash or a closed tab. A
/// lock beside each file tells other windows that it is in use. The main window owns the store, and calls it
/// on the main thread. The files are read and written in order on one thread of the store's own.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    /// Names one recovery file.
    struct Slot {
        QString fileName;

        auto operator<=>(const Slot& other) const { return fileName.compare(other.fileName) <=> 0; }
        bool operator==(const Slot&) const = default;
    };

    /// The contents of a recovery file that no window is using: a game, a file with unsaved edits, or a
    /// four-handed game.
    struct RecoveredWork {
        Slot slot;
        std::variant<UnfinishedGame, GameFile, chaturanga::Game> contents;
    };

    explicit RecoveryStore(const QString& dataFolder, IndexCache cache = {});
    /// Finishes the writes that are due.
    ~RecoveryStore() override;

    static Slot newGameSlot();
    static Slot newEditsSlot();
    static Slot newFourHandedSlot();

    /// Writes the slot's file in the background, and locks it for this window. Each kind of contents needs a
    /// slot of its own kind.
    void keep(const Slot& slot, const UnfinishedGame& game);
    void keep(const Slot& slot, const GameFile& edited);
    void keep(const Slot& slot, const chaturanga::Game& game);
    /// Writes a game's final state, without its pairing and clocks. A game with no result is not written, and
    /// counts as kept. The future tells whether the game is kept; failed() is not emitted.
    std::shared_future<bool> keepFinished(const Slot& slot, const Game& game);
    /// Unlocks the file and leaves it, so that this window or another can offer it to the user.
    void release(const Slot& slot);
    /// Deletes the file, unless another window is using it.
    void discard(const Slot& slot);
    /// Deletes the file, whoever has locked it. This is the one function that another thread may call.
    void removeFromAnyThread(const Slot& slot);

    /// What the last search found, the newest first. For an indexed file, only the edited games are loaded.
    const std::vector<RecoveredWork>& recoveredWork() const { return recoveredWork_; }
    /// Searches the folder in the background. It ends in recoveredWorkChanged().
    void findRecoveredWork();
    /// Locks a file for this window, and loads all of it in the background. `done` gets none if the file is
    /// unreadable or in use, even by this window. It is not called if `asker` is gone by then.
    void claim(const Slot& slot, QObject* asker,
               const std::function<void(std::optional<RecoveredWork>)>& done);
    /// Renames a file that cannot be read, so that it is kept but no longer reported.
    void setAside(const QString& path);

signals:
    void recoveredWorkChanged();
    /// keep() has failed.
    void failed(const adoube::FileError& error);
    /// Follows failed() if it was a game that could not be written.
    void gameNotKept(const adoube::RecoveryStore::Slot& slot);
    /// A recovery file is damaged, or of a later version. Each is reported once in a run.
    void unreadableFound(const QString& path);

private:
    /// Writes the bytes that `bytesOf` makes, both on the store's own thread.
    void keepGame(const Slot& slot, const std::function<QByteArray()>& bytesOf);

    // These functions run on the store's own thread, which alone touches locks_.
    QString pathOf(const Slot& slot) const;
    bool lock(const Slot& slot);
    std::optional<FileError> write(const Slot& slot, const QByteArray& bytes);
    std::optional<RecoveredWork> read(const Slot& slot, const std::optional<IndexCache>& cache) const;
    void remove(const Slot& slot);

    QString folder_;
    IndexCache cache_;
    std::vector<RecoveredWork> recoveredWork_;
    std::map<Slot, std::stop_source> pendingSnapshots_;
    std::map<Slot, std::unique_ptr<QLockFile>> locks_;
    std::set<QString> reportedPaths_;
    QThreadPool writer_;
};

} // namespace adoube
