#pragma once

#include "library/digest.h"
#include "storage/file_error.h"
#include "study/review_job.h"

#include <QFile>
#include <QLockFile>
#include <map>
#include <set>

namespace adoube {

/// The file that keeps a batch's finished reviews until they are in a file of games, so that none is lost if
/// the program is killed. Each review is appended as one line of JSON, and a line that was cut short is
/// ignored. The journal is locked while this object exists. docs/files.md describes the format.
class ReviewJournal {
public:
    /// What a batch is to do. Games are known by identitiesOf().
    struct Plan {
        QString gameFile;
        ReviewSettings settings;
        std::set<Digest> games;

        bool operator==(const Plan&) const = default;
    };

    /// The evaluations of each game, in their stored form.
    using Reviews = std::map<Digest, QByteArray>;

    /// Starts a journal, in place of any other file at that path.
    static Expected<std::unique_ptr<ReviewJournal>, FileError> create(const QString& path, Plan plan);
    /// Null if the file is missing, in use, or not a journal of this version.
    static std::unique_ptr<ReviewJournal> open(const QString& path);

    const Plan& plan() const { return plan_; }
    bool has(Digest game) const { return unwritten_.contains(game) || written_.contains(game); }
    std::size_t count() const { return unwritten_.size() + written_.size(); }
    /// The reviews that are not yet in the file of games.
    const Reviews& unwritten() const { return unwritten_; }

    std::optional<FileError> add(Digest identity, const Game& game, std::span<const PositionEval> evals);
    /// Records that these reviews are now in the file of games.
    std::optional<FileError> markWritten(const Reviews& reviews);
    /// Deletes the file, which is then not to be added to.
    void remove() { file_.remove(); }

    /// Reads one of Reviews. None if it does not fit the game.
    static std::optional<std::vector<PositionEval>> evalsOf(const Game& game, const QByteArray& stored);

private:
    explicit ReviewJournal(const QString& path);
    std::optional<FileError> append(const QJsonObject& entry);
    void apply(const QJsonObject& entry);

    std::unique_ptr<QLockFile> lock_;
    QFile file_;
    Plan plan_;
    Reviews unwritten_;
    std::set<Digest> written_;
};

} // namespace adoube
