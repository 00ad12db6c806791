#include "workspace/batch_review.h"

#include "storage/merged_saving.h"

#include <ranges>

namespace adoube {

BatchReview::BatchReview(std::unique_ptr<ReviewJournal> journal, BatchServices services)
    : journal_(std::move(journal)),
      services_(std::move(services)),
      reading_(services_.pool),
      reviews_(services_.engines) {
    retry_.setSingleShot(true);
    retry_.setInterval(500);
    connect(&retry_, &QTimer::timeout, this, &BatchReview::write);
    connect(&reviews_, &ReviewPool::reviewed, this,
            [this](std::size_t number, const Game& game, const std::vector<PositionEval>& evals) {
                constexpr std::size_t mostUnwritten = 500;
                if (const auto error = journal_->add(found_.planned[number].second, game, evals))
                    fail(*error);
                else if (journal_->unwritten().size() >= mostUnwritten)
                    write();
                emit changed();
            });
    connect(&reviews_, &ReviewPool::finished, this, [this] { enter(State::Ending); });
    const auto pauseFor = [this](const QString& name, EngineFault fault) {
        pause();
        emit engineFailed(name, fault);
    };

    // The user chose this engine for the whole batch, so the built-in one does not take over.
    connect(&reviews_, &ReviewPool::engineReplaced, this, pauseFor);
    connect(&reviews_, &ReviewPool::failed, this,
            [pauseFor](EngineFault fault) { pauseFor(EngineSpec().name, fault); });
    QMetaObject::invokeMethod(this, &BatchReview::write, Qt::QueuedConnection);
}

void BatchReview::resume() {
    if (state_ != State::Paused)
        return;
    hasFailed_ = false;
    enter(State::Running);
    const auto read = [plan = journal_->plan(),
                       cache = services_.cache](const std::stop_token& stop) -> Expected<Found, FileError> {
        const auto file = readGameFile(plan.gameFile, {.stop = stop, .cache = cache});
        if (!file)
            return file.error();
        Found found{file->games};
        std::set<Digest> left = plan.games;
        for (std::size_t index = 0; const Digest identity : identitiesOf(found.games)) {
            if (left.erase(identity) > 0)
                found.planned.emplace_back(index, identity);
            ++index;
        }
        return found;
    };
    reading_.start(this, read, [this](Expected<Found, FileError> found) {
        found ? review(std::move(*found)) : fail(found.error());
    });
}

void BatchReview::pause() {
    if (state_ == State::Running)
        enter(State::Paused);
}

void BatchReview::stop() {
    if (state_ < State::Ending)
        enter(State::Ending);
}

void BatchReview::annotate(Game& game, Digest identity, const ReviewJournal::Reviews& reviews,
                           const CritiqueWords& words) {
    const auto stored = reviews.find(identity);
    if (const auto evals =
            stored == reviews.end() ? std::nullopt : ReviewJournal::evalsOf(game, stored->second))
        writeReview(game, *evals, words);
}

void BatchReview::review(Found found) {
    found_ = std::move(found);
    reviews_.start(found_.planned.size(), journal_->plan().settings.engine,
                   [this](std::size_t number) { return taskFor(number); });
}

std::optional<ReviewPool::Task> BatchReview::taskFor(std::size_t number) {
    const auto [index, identity] = found_.planned[number];
    if (journal_->has(identity))
        return std::nullopt;
    const GameRecord record = found_.games[index];
    if (record.isLost()) {
        fail({FileFault::TextChanged, path()});
        return std::nullopt;
    }

    // Rewriting a game with faults in its text would hide them from the user.
    const ReviewSettings& settings = journal_->plan().settings;
    if (Game game = record.game();
        record.isPlayable() && record.problems().empty() && needsReview(game, settings))
        return ReviewPool::Task{std::move(game), settings};
    skipped_.insert(identity);
    emit changed();
    return std::nullopt;
}

void BatchReview::enter(State state) {
    state_ = state;
    if (state != State::Running) {
        reading_.cancel();
        reviews_.cancel();
        write();
    }
    emit changed();
}

void BatchReview::write() {
    if (isWriting_ || state_ == State::Ended)
        return;
    retry_.stop();
    if (journal_->unwritten().empty() || hasFailed_) {
        if (state_ == State::Ending) {
            journal_->remove();
            state_ = State::Ended;
        }
    } else if (services_.isBeingEdited(path())) {
        retry_.start();
    } else {
        isWriting_ = true;
        const ReviewJournal::Reviews reviews = journal_->unwritten();
        const auto save = [reviews, path = path(), words = services_.words, cache = services_.cache] {
            const auto identities = std::views::keys(reviews);
            return changeGames(
                path, {identities.begin(), identities.end()},
                [&](Digest identity, Game& game) { annotate(game, identity, reviews, words); }, cache);
        };
        inBackground(services_.pool, this, save, [this, reviews](const std::optional<FileError>& error) {
            isWriting_ = false;
            if (error) {
                fail(*error);
                return;
            }

            // If this note is lost, the same reviews are only written again.
            journal_->markWritten(reviews);
            emit written(reviews);
            if (state_ != State::Running)
                write();
        });
    }
    emit changed();
}

void BatchReview::fail(const FileError& error) {
    hasFailed_ = true;
    enter(State::Paused);
    emit fileFailed(error);
}

} // namespace adoube
