#include "cli/review_all.h"

#include "cli/command.h"
#include "cli/progress_line.h"
#include "pgn/splitter.h"
#include "pgn/writer.h"
#include "storage/merged_saving.h"
#include "storage/safe_write.h"
#include "storage/transcoding.h"
#include "study/review_journal.h"
#include "study/review_pool.h"
#include "text/problems.h"
#include "text/review_words.h"
#include "text/teaching.h"

#include <QEventLoop>
#include <QFileInfo>

namespace adoube::cli {
namespace {

/// One run of `review --all`.
class FileReview {
public:
    FileReview(const GameFile& file, ReviewFiles files, ReviewSettings settings)
        : file_(file),
          files_(std::move(files)),
          settings_(std::move(settings)),
          identities_(identitiesOf(file.games)),
          progress_(QString("Reviewing %1").arg(files_.input)) {}

    Exit run() {
        if (!files_.output.isEmpty()) {
            writer_.emplace(files_.output);
            if (const auto error = writer_->write("") ? openJournal() : writer_->commit())
                return fail(Exit::FaultyInput, describe(*error));
        }
        QObject::connect(
            &pool_, &ReviewPool::reviewed,
            [this](std::size_t number, const Game& game, const std::vector<PositionEval>& evals) {
                if (const auto error =
                        journal_ ? journal_->add(identities_[number], game, evals) : std::nullopt)
                    abandon(describe(*error));
                else
                    deliver(number, reviewedText(game, evals));
            });
        QObject::connect(&pool_, &ReviewPool::engineReplaced, [this](const QString& name, EngineFault fault) {
            progress_.clear();
            if (!std::exchange(settings_.engine, {}).isBuiltIn())
                status_ = fail(Exit::FaultyInput,
                               Teaching::engineFault(name, fault) + " The built-in engine has taken over.");
        });
        QObject::connect(&pool_, &ReviewPool::failed, [this](EngineFault fault) {
            abandon(Teaching::engineFault(EngineSpec().name, fault));
        });
        QObject::connect(&pool_, &ReviewPool::finished, &loop_, &QEventLoop::quit);
        pool_.start(file_.games.size(), settings_.engine,
                    [this](std::size_t number) { return taskFor(number); });
        loop_.exec();
        progress_.clear();
        return written_ < file_.games.size() ? Exit::FaultyInput : std::max(status_, commit());
    }

private:
    std::optional<FileError> openJournal() {
        if (isSpecialFile(files_.output))
            return std::nullopt;
        const QString path = files_.output + ".reviewing";
        const ReviewJournal::Plan plan{QFileInfo(files_.input).absoluteFilePath(), settings_};
        journal_ = ReviewJournal::open(path);
        if (journal_ && journal_->plan() == plan) {
            printError(QString("adoube-cli: Going on from %1, which has %2 finished reviews.")
                           .arg(path, QString::number(journal_->count())));
            return std::nullopt;
        }
        journal_.reset();
        auto created = ReviewJournal::create(path, plan);
        if (!created)
            return created.error();
        journal_ = std::move(*created);
        return std::nullopt;
    }

    std::optional<ReviewPool::Task> taskFor(std::size_t number) {
        const GameRecord record = file_.games[number];
        if (record.isLost()) {
            abandon(describe(FileError{FileFault::TextChanged, files_.input}));
            return std::nullopt;
        }
        if (!record.problems().empty())
            progress_.clear();
        status_ = std::max(status_, printProblems(record, files_.input));
        const Game game = record.game();
        if (!record.isPlayable() || !needsReview(game, settings_)) {
            deliver(number, record.isPlayable()
                                ? writeGame(game)
                                : decode(record.source()->section.text, record.source()->encoding) + "\n\n");
            return std::nullopt;
        }
        const auto evals = journal_ && journal_->has(identities_[number])
                               ? ReviewJournal::evalsOf(game, journal_->unwritten().at(identities_[number]))
                               : std::nullopt;
        if (!evals)
            return ReviewPool::Task{game, settings_};
        deliver(number, reviewedText(game, *evals));
        return std::nullopt;
    }

    static std::string reviewedText(Game game, std::span<const PositionEval> evals) {
        writeReview(game, evals, ReviewWords::comment);
        return writeGame(game);
    }

    /// Holds the text back until every earlier game has been written.
    void deliver(std::size_t number, const std::string& text) {
        ready_[number] = files_.isInPlace ? withTextAround(text, *file_.games[number].source()) : text;
        while (const auto next = ready_.extract(written_)) {
            if (!(writer_ ? writer_->write(next.mapped())
                          : print(next.mapped()) && std::fflush(stdout) == 0)) {
                abandon(writer_ ? describe(*writer_->commit()) : QString("The review has stopped."));
                return;
            }
            ++written_;
        }
        progress_.show(static_cast<double>(written_) / static_cast<double>(file_.games.size()));
    }

    void abandon(const QString& message) {
        pool_.cancel();
        progress_.clear();
        fail(Exit::FaultyInput, message);
        loop_.quit();
    }

    Exit commit() {
        // Games may have been added to the input in the meantime.
        if (QFile current(files_.output);
            files_.isInPlace && current.open(QIODevice::ReadOnly) && !file_.stamp.matches(current))
            return fail(Exit::FaultyInput, describe(FileError{FileFault::ChangedOnDisk, files_.output}));
        if (const auto error = writer_ ? writer_->commit() : std::nullopt)
            return fail(Exit::FaultyInput, describe(*error));
        if (journal_)
            journal_->remove();
        return Exit::Done;
    }

    const GameFile& file_;
    ReviewFiles files_;
    ReviewSettings settings_;
    std::vector<Digest> identities_;
    ProgressLine progress_;
    QEventLoop loop_;
    ReviewPool pool_{makeEngine};
    std::optional<SafeWriter> writer_;
    std::unique_ptr<ReviewJournal> journal_;
    std::map<std::size_t, std::string> ready_;
    std::size_t written_ = 0;
    Exit status_ = Exit::Done;
};

} // namespace

Exit reviewAll(const GameFile& file, const ReviewFiles& files, const ReviewSettings& settings) {
    return FileReview(file, files, settings).run();
}

std::string withTextAround(const std::string& game, const GameSource& source) {
    const std::string_view after = source.section.after;
    return decode(source.section.before, source.encoding) + game +
           decode(after.substr(emptyLinesLength(after)), source.encoding);
}

} // namespace adoube::cli
