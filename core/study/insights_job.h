#pragma once

#include "jobs/restartable_job.h"
#include "library/players.h"
#include "storage/game_file.h"
#include "study/facts_cache.h"
#include "study/review_pool.h"

#include <QElapsedTimer>

namespace adoube {

/// How a report reviews a game for one player. Where the game has evaluations, a short search finds just the
/// causes.
ReviewSettings reportSettingsFor(const Game& game, Color player);

/// The facts of a game with the evaluations that a ReviewJob has found for it.
GameFacts factsOf(Game game, Color player, std::span<const PositionEval> evals);

/// Gathers the facts of one player's games in a file, and reviews those that need it with the built-in
/// engine. It never changes the file, and keeps what it finds in a cache. It is used on the main thread.
class InsightsJob : public QObject {
    Q_OBJECT

public:
    InsightsJob(QThreadPool& pool, IndexCache cache, EngineFactory factory);
    /// Adds what has been found so far to the cache.
    ~InsightsJob() override;

    /// Abandons any earlier work, and reads the file. loaded() or failed() follows.
    void load(const QString& path);
    const GameFile& file() const { return file_; }
    const std::vector<PlayerCount>& players() const { return players_; }

    /// Starts on the games of chess in which exactly one side has one of these names, the newest first.
    void gather(const std::vector<std::string>& names);
    /// Stops the work. Calling gather() again goes on from there.
    void cancel();
    bool isRunning() const { return reading_.isRunning() || reviews_.isRunning(); }
    /// The facts that are ready, in the order of the file.
    std::vector<GameFacts> facts() const;
    std::size_t doneCount() const { return entries_.size() - waitingCount_; }
    std::size_t gameCount() const { return entries_.size(); }

signals:
    void loaded();
    void failed(const adoube::FileError& error);
    /// doneCount() or gameCount() has changed.
    void progressed();
    void finished();

private:
    /// One of the player's games.
    struct Entry {
        std::size_t game = 0;
        Color color = Color::White;
        GameDate date;
        Digest digest{};
    };

    static std::vector<Entry> entriesOf(const GameSequence& games, const std::vector<std::string>& names);
    void review();
    std::optional<ReviewPool::Task> taskFor(const Entry& entry);
    void record(const Entry& entry, GameFacts facts);
    void writeCache();

    QThreadPool& pool_;
    IndexCache cache_;
    RestartableJob reading_;
    ReviewPool reviews_;
    GameFile file_;
    std::vector<PlayerCount> players_;
    std::vector<Entry> entries_;
    std::vector<Entry> waiting_; ///< The games that were not in the cache.
    std::size_t waitingCount_ = 0;
    QString cachePath_;
    FactsByDigest known_;
    /// The time since the cache was last up to date. It is invalid while it is.
    QElapsedTimer sinceCached_;
};

} // namespace adoube
