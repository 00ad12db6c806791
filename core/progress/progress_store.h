#pragma once

#include "learning/card.h"
#include "learning/career.h"

#include <QObject>
#include <QVariant>

#include <QDateTime>
#include <functional>

namespace adoube {

/// What was attempted, which decides what the attempt's score means. A higher score is always better.
enum class AttemptKind : std::uint8_t {
    Lesson,     ///< The score is 1.
    Drill,      ///< The score is the number of moves that were left at the mate.
    Guess,      ///< The score is the percentage of moves that were found.
    Ending,     ///< The score is the percentage of moves that kept the result at the first try.
    TimedRun,   ///< The score is the number of puzzles that were solved.
    PuzzleFile, ///< The key is a file's path, and the score is the number of its next puzzle, from 0.
};

/// Gives the local date and time. Tests replace it.
using Calendar = std::function<QDateTime()>;

/// A PGN file that the user trains as a repertoire.
struct RepertoireChoice {
    QString path;
    Color color = Color::White;

    bool operator==(const RepertoireChoice&) const = default;
};

class ProgressDatabase;

/// Keeps the user's progress in an SQLite file: attempts at exercises, rated games and the list of
/// repertoires. CardStore and PuzzleRecord keep their tables in it too. Several programs may use the file at
/// once. It is opened on first use, and when it is created it imports the progress that earlier releases kept
/// in settings.ini, which it leaves as it is. The main window owns it, on the main thread.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    ProgressStore(
        QString path, QString settingsPath, Calendar now = [] { return QDateTime::currentDateTime(); });
    ~ProgressStore() override;

    const QString& path() const { return path_; }
    Day today() const { return static_cast<Day>(now_().date().toJulianDay()); }

    /// Returns the best score at the exercise that `key` names. Returns none if there has been no attempt, or
    /// if the file cannot be read.
    std::optional<int> bestScore(AttemptKind kind, std::string_view key);
    std::optional<int> latestScore(AttemptKind kind, std::string_view key);
    void addAttempt(AttemptKind kind, std::string_view key, int score);

    /// The rated games, the earliest first.
    std::vector<CareerGame> career();
    void addToCareer(const CareerGame& game);

    std::vector<RepertoireChoice> repertoires();
    /// Adds the file, or changes its colour.
    void setRepertoire(const RepertoireChoice& choice);
    /// What was learned stays, in case the file or its moves come back.
    void removeRepertoire(const QString& path);

    /// These three are for the other classes of this folder.
    using Rows = QList<QVariantList>;
    Rows query(const QString& statement, const QVariantList& values = {});
    /// Does the work in one transaction, and emits changed().
    void change(const std::function<void(ProgressDatabase&)>& work);
    /// The present moment as the tables store it.
    QString timeText() const;

signals:
    /// Emitted when this object has written something. Another window's writes do not emit it.
    void changed();
    /// The file was damaged. It now has this other name, and a new file has been started.
    void setAside(const QString& newPath);
    /// The file could not be read or written. `cause` is the database's own message.
    void failed(const QString& cause);
    /// The file is from a later release, so it is neither read nor changed.
    void foundLaterVersion();

private:
    /// Opens the file if need be, and does the work. If the file proves damaged, it is set aside and the work
    /// is done again. A failure is reported, and gives no rows.
    Rows perform(const std::function<Rows(ProgressDatabase&)>& work);
    void moveDamagedFile();

    QString path_;
    QString settingsPath_;
    Calendar now_;
    std::unique_ptr<ProgressDatabase> connection_;
    bool isLaterVersion_ = false;
};

} // namespace adoube
