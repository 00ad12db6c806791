#include "study/insights_job.h"

#include "library/folding.h"

#include <QFileInfo>
#include <algorithm>

namespace adoube {
namespace {

/// A game that starts with under half the pieces is a drill or a study, which says little of how someone
/// plays.
bool isWholeChessGame(const Position& start) {
    return !start.isShatranj() && start.board().occupied().count() >= 16;
}

} // namespace

ReviewSettings reportSettingsFor(const Game& game, Color player) {
    // Setting up a large hash table would take longer than these few searches.
    constexpr Effort causesOnly{4000};
    if (!hasEvaluations(game))
        return {.player = player};
    return {{.options = uci::OptionValues(std::map<std::string, std::string>{{"Hash", "1"}})},
            causesOnly,
            Evaluations::Reuse,
            player};
}

GameFacts factsOf(Game game, Color player, std::span<const PositionEval> evals) {
    writeReview(game, evals, [](const Critique& /*critique*/) { return std::string(); });
    return factsOf(game, player);
}

InsightsJob::InsightsJob(QThreadPool& pool, IndexCache cache, EngineFactory factory)
    : pool_(pool), cache_(std::move(cache)), reading_(pool), reviews_(std::move(factory)) {
    connect(&reviews_, &ReviewPool::reviewed, this,
            [this](std::size_t number, const Game& game, const std::vector<PositionEval>& evals) {
                record(waiting_[number], factsOf(game, waiting_[number].color, evals));
            });
    const auto finish = [this] {
        writeCache();
        emit finished();
    };
    connect(&reviews_, &ReviewPool::finished, this, finish);
    connect(&reviews_, &ReviewPool::failed, this, finish);
}

InsightsJob::~InsightsJob() {
    writeCache();
}

void InsightsJob::load(const QString& path) {
    cancel();
    file_ = {};
    players_.clear();
    entries_.clear();
    waitingCount_ = 0;
    struct Loaded {
        GameFile file;
        std::vector<PlayerCount> players;
    };
    const auto read = [path, cache = cache_](const std::stop_token& stop) -> Expected<Loaded, FileError> {
        const auto file = readGameFile(path, {.stop = stop, .cache = cache});
        if (!file)
            return file.error();
        return Loaded{*file, playersOf(file->games.collectionIndex())};
    };
    reading_.start(this, read, [this](const Expected<Loaded, FileError>& result) {
        if (!result) {
            emit failed(result.error());
            return;
        }
        file_ = result->file;
        players_ = result->players;
        emit loaded();
    });
}

std::vector<InsightsJob::Entry> InsightsJob::entriesOf(const GameSequence& games,
                                                       const std::vector<std::string>& names) {
    std::set<std::string, std::less<>> sought;
    for (const std::string& name : names)
        sought.insert(folded(name));
    std::vector<Entry> entries;
    const CollectionIndex collection = games.collectionIndex();
    for (std::size_t number = 0; number < collection.size(); ++number) {
        const IndexedGame game = collection[number];
        const bool isWhite = sought.contains(game.foldedText(Field::White));
        if (isWhite == sought.contains(game.foldedText(Field::Black)) ||
            game.entry().form == GameForm::Unplayable || !isWholeChessGame(game.start().position))
            continue;

        // Only a large file's index has checksums.
        const auto checksum = game.checksum();
        const std::string text = checksum ? std::to_string(*checksum) + std::string(game.text(Field::Site)) +
                                                std::to_string(game.moves().size())
                                          : games[number].source()->section.text;
        entries.push_back({number, isWhite ? Color::White : Color::Black, game.heading().date,
                           digestOf(text + (isWhite ? 'w' : 'b'))});
    }
    return entries;
}

void InsightsJob::gather(const std::vector<std::string>& names) {
    cancel();
    std::string key = QFileInfo(file_.path).absoluteFilePath().toStdString();
    for (const std::string& name : names)
        key += '\n' + folded(name);
    const QString path =
        cache_.folder.isEmpty()
            ? QString()
            : QString("%1/%2.insights").arg(cache_.folder).arg(static_cast<qulonglong>(digestOf(key)), 0, 16);
    reading_.start(
        this,
        [games = file_.games, names, path](const std::stop_token& /*stop*/) {
            return std::pair(entriesOf(games, names), readFactsCache(path));
        },
        [this, path](std::pair<std::vector<Entry>, FactsByDigest> read) {
            entries_ = std::move(read.first);

            // What was found a moment ago may still be on its way to the cache.
            if (std::exchange(cachePath_, path) == path)
                read.second.merge(known_);
            known_.clear();
            for (const Entry& entry : entries_)
                known_.insert(read.second.extract(entry.digest));
            review();
        });
}

void InsightsJob::cancel() {
    reading_.cancel();
    reviews_.cancel();
    writeCache();
}

std::vector<GameFacts> InsightsJob::facts() const {
    std::vector<GameFacts> facts;
    for (const Entry& entry : entries_) {
        if (const auto found = known_.find(entry.digest); found != known_.end())
            facts.emplace_back(found->second).game = entry.game;
    }
    return facts;
}

void InsightsJob::review() {
    waiting_.clear();
    std::copy_if(entries_.rbegin(), entries_.rend(), std::back_inserter(waiting_),
                 [this](const Entry& entry) { return !known_.contains(entry.digest); });
    std::ranges::stable_sort(waiting_, std::greater(), &Entry::date);
    waitingCount_ = waiting_.size();
    reviews_.start(waiting_.size(), {}, [this](std::size_t number) { return taskFor(waiting_[number]); });
    emit progressed();
}

std::optional<ReviewPool::Task> InsightsJob::taskFor(const Entry& entry) {
    if (known_.contains(entry.digest)) {
        --waitingCount_;
        return std::nullopt;
    }
    Game game = file_.games[entry.game].game();
    if (game.next(NodeId::Root) && !hasCurrentReview(game)) {
        ReviewSettings settings = reportSettingsFor(game, entry.color);
        return ReviewPool::Task{std::move(game), std::move(settings)};
    }
    record(entry, factsOf(game, entry.color));
    return std::nullopt;
}

void InsightsJob::record(const Entry& entry, GameFacts facts) {
    constexpr qint64 mostUncachedMilliseconds = 10'000;
    known_[entry.digest] = std::move(facts);
    --waitingCount_;
    if (!sinceCached_.isValid())
        sinceCached_.start();
    else if (sinceCached_.hasExpired(mostUncachedMilliseconds))
        writeCache();
    emit progressed();
}

void InsightsJob::writeCache() {
    if (sinceCached_.isValid())
        pool_.start([path = cachePath_, facts = known_] { writeFactsCache(path, facts); });
    sinceCached_.invalidate();
}

} // namespace adoube
