#pragma once

#include "workspace/unfinished_game.h"

#include <QLockFile>
#include <QThreadPool>

#include <map>
#include <set>

namespace adoube {

/// Keeps unfinished games and unsaved edits in the user's data folder, and files finished games there.
/// Recovery files are written in order on one thread, and "My games" on another, so that waiting for it never
/// delays a move. A lock beside each recovery file tells other windows that it is
/// in use.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    /// The name of a recovery file.
    struct Slot {
        QString fileName;

        auto operator<=>(const Slot& other) const { return fileName.compare(other.fileName) <=> 0; }
        bool operator==(const Slot&) const = default;
    };

    /// What an earlier run, or a closed tab, left behind.
    struct RecoveredWork {
        Slot slot;
        std::variant<UnfinishedGame, GameFile> contents;
    };

    explicit RecoveryStore(QString dataFolder, IndexCache cache = {}, QObject* parent = nullptr);
    /// Finishes the writes that are due.
    ~RecoveryStore() override;

    QString myGamesPath() const;
    const IndexCache& indexCache() const { return cache_; }

    static Slot newGameSlot();
    static Slot newEditsSlot();

    void keep(const Slot& slot, const UnfinishedGame& game);
    void keep(const Slot& slot, const GameFile& edited);
    /// Leaves the file for a later look, by this window or another.
    void release(const Slot& slot);
    void discard(const Slot& slot);
    /// Adds a game to "My games", and only then deletes its recovery file. A game with a result is first
    /// written to the recovery file, which is offered as a leftover if "My games" cannot be written.
    void fileFinished(const Slot& slot, const Game& game);
    /// Replaces a game that fileFinished() was given. `done` is called only if `asker` still lives.
    void updateFinished(const Slot& slot, const Game& original, const Game& edited, QObject* asker,
                        const std::function<void(const std::optional<FileError>&)>& done);

    /// The newest first. Of an indexed file, these have only the edited games until they are claimed.
    const std::vector<RecoveredWork>& recoveredWork() const { return recoveredWork_; }
    void findRecoveredWork();
    /// Renames a recovery file that cannot be read, so that it is kept but no longer reported.
    void setAside(const QString& path);
    /// Takes a leftover for this window; none if another has taken it meanwhile.
    void claim(const Slot& slot, QObject* asker, const std::function<void(std::optional<RecoveredWork>)>& done);

signals:
    void recoveredWorkChanged();
    void gameFiled();
    void failed(const adoube::FileError& error);
    /// The latest state of the slot's game is nowhere on the disk.
    void gameNotKept(const adoube::RecoveryStore::Slot& slot);
    /// A recovery file is damaged, or of a later version. Each is reported once in a run.
    void unreadableFound(const QString& path);

private:
    /// Runs on the thread of "My games", which hands the file to the recovery writer.
    void removeAfterFiling(const Slot& slot);

    // These run on the writing thread, which alone touches locks_.
    QString pathOf(const Slot& slot) const;
    bool lock(const Slot& slot);
    std::optional<FileError> write(const Slot& slot, const QByteArray& bytes);
    std::optional<RecoveredWork> read(const Slot& slot, const std::optional<IndexCache>& cache) const;
    void remove(const Slot& slot);

    QString folder_;
    IndexCache cache_;
    std::vector<RecoveredWork> recoveredWork_;
    std::map<Slot, std::stop_source> snapshots_;
    std::map<Slot, std::unique_ptr<QLockFile>> locks_;
    std::set<QString> reportedPaths_;
    QThreadPool writer_;
    QThreadPool myGamesWriter_;
};

} // namespace adoube
