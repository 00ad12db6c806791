#pragma once

#include "jobs/restartable_job.h"
#include "storage/game_file.h"
#include "study/review_journal.h"
#include "study/review_pool.h"

namespace adoube {

/// What the batches of a window share.
struct BatchServices {
    QThreadPool& pool;
    IndexCache cache;
    EngineFactory engines;
    CritiqueWords words;
    /// Whether a tab has unsaved edits of that file, which the batch must then not write.
    std::function<bool(const QString& path)> isBeingEdited;
};

/// Reviews some games of one file in the background. Each finished review goes into a journal at once, and
/// from there into the file when the batch pauses or ends, and every few hundred games. It is used on the
/// main thread.
class BatchReview : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Running,
        Paused,
        Ending, ///< No more games will be reviewed, and the last reviews are being written.
        Ended,
    };

    /// The batch begins paused, and first writes any reviews that the journal has.
    BatchReview(std::unique_ptr<ReviewJournal> journal, BatchServices services);

    const QString& path() const { return journal_->plan().gameFile; }
    State state() const { return state_; }
    /// Whether reviews are held back because the file has unsaved edits.
    bool isWaitingForSave() const { return retry_.isActive(); }
    std::size_t gameCount() const { return journal_->plan().games.size(); }
    /// The games that have been reviewed, or have turned out not to need it.
    std::size_t doneCount() const { return journal_->count() + skipped_.size(); }
    std::size_t reviewedCount() const { return journal_->count(); }

    void resume();
    void pause();
    /// Writes the finished reviews, and leaves the other games as they are. If writing has just failed, it
    /// gives those reviews up.
    void stop();

    /// Adds the game's review to it, if it is among these.
    static void annotate(Game& game, Digest identity, const ReviewJournal::Reviews& reviews,
                         const CritiqueWords& words);

signals:
    void changed();
    /// These reviews are now in the file.
    void written(const adoube::ReviewJournal::Reviews& reviews);
    /// Both of these come with a pause.
    void fileFailed(const adoube::FileError& error);
    void engineFailed(const QString& engineName, adoube::EngineFault fault);

private:
    /// The planned games as the file now has them.
    struct Found {
        GameSequence games;
        std::vector<std::pair<std::size_t, Digest>> planned;
    };

    void review(Found found);
    std::optional<ReviewPool::Task> taskFor(std::size_t number);
    void enter(State state);
    void write();
    void fail(const FileError& error);

    std::unique_ptr<ReviewJournal> journal_;
    BatchServices services_;
    State state_ = State::Paused;
    RestartableJob reading_;
    ReviewPool reviews_;
    Found found_;
    std::set<Digest> skipped_;
    bool isWriting_ = false;
    bool hasFailed_ = false;
    QTimer retry_;
};

} // namespace adoube
