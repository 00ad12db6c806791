#include "workspace/my_games.h"

#include "jobs/background.h"
#include "storage/merged_saving.h"

#include "storage/four_handed_file.h"
#include <QDateTime>
#include <QDir>
#include <QPointer>

namespace adoube {

MyGames::MyGames(const QString& dataFolder, RecoveryStore& recovery, IndexCache cache)
    : path_(dataFolder + "/My games.pgn"),
      fourHandedFolder_(dataFolder + "/My four-handed games"),
      recovery_(recovery),
      cache_(std::move(cache)) {
    writer_.setMaxThreadCount(1);
}

MyGames::~MyGames() {
    writer_.waitForDone();
}

void MyGames::add(const RecoveryStore::Slot& slot, const Game& game) {
    const std::shared_future<bool> isKept = recovery_.keepFinished(slot, game);
    inBackground(
        writer_, this,
        [this, slot, game, isKept] {
            isKept.wait();
            auto error = appendGame(path_, game);
            if (!error)
                recovery_.removeFromAnyThread(slot);
            return error;
        },
        [this, slot, game, isKept](const std::optional<FileError>& error) {
            if (!error) {
                emit changed();
                emit gameAdded(game);
                return;
            }
            recovery_.release(slot);
            emit failed(*error);
            if (!isKept.get())
                emit gameNotKept(slot);
        });
}

void MyGames::add(const RecoveryStore::Slot& slot, const chaturanga::Game& game) {
    // A part of the slot's name tells apart two games that end in the same second.
    const QString path = fourHandedFolder_ + QDateTime::currentDateTime().toString("/yyyy-MM-dd hh.mm.ss ") +
                         slot.fileName.left(4) + fourHandedSuffix;
    recovery_.keep(slot, game);
    inBackground(
        writer_, this,
        [this, slot, game, path] {
            QDir().mkpath(fourHandedFolder_);
            auto error = saveFourHandedGame(path, game);
            if (!error)
                recovery_.removeFromAnyThread(slot);
            return error;
        },
        [this, slot, path](const std::optional<FileError>& error) {
            if (!error) {
                emit fourHandedGameAdded(slot, path);
                return;
            }
            recovery_.release(slot);
            emit failed(*error);
        });
}

void MyGames::update(const RecoveryStore::Slot& slot, const Game& original, const Game& edited,
                     QObject* asker, const std::function<void(const std::optional<FileError>&)>& done) {
    inBackground(
        writer_, this,
        [this, slot, original, edited] {
            auto error = replaceGame(path_, original, edited, cache_);
            // The recovery file is still there if add() failed.
            if (!error)
                recovery_.removeFromAnyThread(slot);
            return error;
        },
        [this, done, asker = QPointer(asker)](const std::optional<FileError>& error) {
            if (!error) {
                recovery_.findRecoveredWork();
                emit changed();
            }
            if (asker)
                done(error);
        });
}

void MyGames::readLatest(std::size_t count, QObject* asker, const std::function<void(const Latest&)>& done) {
    const auto read = [this, count] {
        const auto file = readGameFile(path_, {.cache = cache_});
        Latest latest{file ? file->games.size() : 0};
        while (latest.games.size() < std::min(count, latest.total))
            latest.games.push_back(file->games[latest.total - 1 - latest.games.size()].game());
        return latest;
    };
    inBackground(writer_, asker, read, done);
}

} // namespace adoube
