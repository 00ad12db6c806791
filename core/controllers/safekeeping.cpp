#include "controllers/safekeeping.h"

#include "controllers/background.h"
#include "storage/safe_write.h"
#include "storage/snapshot.h"

#include <QDir>
#include <QUuid>

namespace adoube {
namespace {

constexpr QLatin1String gameSuffix(".game");
constexpr QLatin1String editsSuffix(".edits");

} // namespace

Safekeeping::Safekeeping(QString dataFolder, IndexCache cache, QObject* parent)
    : QObject(parent), folder_(std::move(dataFolder)), cache_(std::move(cache)) {
    writer_.setMaxThreadCount(1);
}

Safekeeping::~Safekeeping() {
    writer_.waitForDone();
}

QString Safekeeping::myGamesPath() const {
    return folder_ + "/My games.pgn";
}

Safekeeping::Slot Safekeeping::newGameSlot() {
    return {QUuid::createUuid().toString(QUuid::Id128) + gameSuffix};
}

Safekeeping::Slot Safekeeping::newEditsSlot() {
    return {QUuid::createUuid().toString(QUuid::Id128) + editsSuffix};
}

template <typename Work>
void Safekeeping::enqueue(Work work) {
    inBackground(
        this, std::move(work),
        [this](const std::optional<FileError>& error) {
            if (error)
                emit failed(*error);
        },
        &writer_);
}

void Safekeeping::keep(const Slot& slot, const UnfinishedGame& game) {
    enqueue([this, slot, game] { return write(slot, toJson(game)); });
}

void Safekeeping::keep(const Slot& slot, const GameFile& edited) {
    // A snapshot may be large, so one that is still waiting gives way to the next.
    std::exchange(snapshots_[slot], {}).request_stop();
    enqueue([this, slot, edited, stop = snapshots_[slot].get_token()] {
        return stop.stop_requested() ? std::nullopt : write(slot, snapshotOf(edited));
    });
}

void Safekeeping::release(const Slot& slot) {
    writer_.start([this, slot] { locks_.erase(slot); });
    findLeftovers();
}

void Safekeeping::discard(const Slot& slot) {
    writer_.start([this, slot] {
        if (lock(slot))
            remove(slot);
    });
    if (std::erase_if(leftovers_, [&](const Leftover& leftover) { return leftover.slot == slot; }) > 0)
        emit leftoversChanged();
}

void Safekeeping::fileFinished(const Slot& slot, const Game& game) {
    inBackground(
        this,
        [this, slot, game] {
            auto error = appendGame(myGamesPath(), game);
            if (!error)
                remove(slot);
            return error;
        },
        [this](const std::optional<FileError>& error) {
            if (error)
                emit failed(*error);
            else
                emit gameFiled();
        },
        &writer_);
}

void Safekeeping::findLeftovers() {
    const auto scan = [this] {
        std::vector<Leftover> found;
        for (const QString& name :
             QDir(pathOf({})).entryList({'*' + gameSuffix, '*' + editsSuffix}, QDir::Files, QDir::Time)) {
            const Slot slot{name};
            if (locks_.contains(slot) || !lock(slot))
                continue;
            if (auto leftover = read(slot, std::nullopt))
                found.push_back(std::move(*leftover));
            locks_.erase(slot);
        }
        return found;
    };
    inBackground(
        this, scan,
        [this](std::vector<Leftover> found) {
            leftovers_ = std::move(found);
            emit leftoversChanged();
        },
        &writer_);
}

void Safekeeping::claim(const Slot& slot, QObject* asker,
                        const std::function<void(std::optional<Leftover>)>& done) {
    inBackground(
        asker,
        [this, slot] { return !locks_.contains(slot) && lock(slot) ? read(slot, cache_) : std::nullopt; },
        done, &writer_);
    findLeftovers();
}

QString Safekeeping::pathOf(const Slot& slot) const {
    return folder_ + "/recovery/" + slot.fileName;
}

bool Safekeeping::lock(const Slot& slot) {
    if (locks_.contains(slot))
        return true;
    QDir().mkpath(pathOf({}));
    auto file = std::make_unique<QLockFile>(pathOf(slot) + ".lock");
    file->setStaleLockTime(0); // only the death of its holder frees it
    if (!file->tryLock())
        return false;
    locks_[slot] = std::move(file);
    return true;
}

std::optional<FileError> Safekeeping::write(const Slot& slot, const QByteArray& bytes) {
    lock(slot); // if the folder is at fault, the write says why
    return writeWhole(pathOf(slot), bytes);
}

std::optional<Safekeeping::Leftover> Safekeeping::read(const Slot& slot,
                                                       const std::optional<IndexCache>& cache) const {
    QFile file(pathOf(slot));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    if (slot.fileName.endsWith(gameSuffix)) {
        auto game = parseUnfinishedGame(file.readAll());
        return game ? std::optional(Leftover{slot, std::move(*game)}) : std::nullopt;
    }
    auto edited = restoreSnapshot(file.readAll(), cache);
    return edited ? std::optional(Leftover{slot, std::move(*edited)}) : std::nullopt;
}

void Safekeeping::remove(const Slot& slot) {
    QFile::remove(pathOf(slot));
    locks_.erase(slot);
}

} // namespace adoube
