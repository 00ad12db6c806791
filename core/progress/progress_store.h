#pragma once

#include "learning/career.h"

#include <QObject>
#include <QVariant>

#include <functional>

namespace adoube {

/// What was attempted, which decides what the attempt's score means. A higher score is always better.
enum class AttemptKind : std::uint8_t {
    Lesson, ///< The score is 1.
    Drill,  ///< The score is the number of moves that were left at the mate.
    Guess,  ///< The score is the percentage of moves that were found.
};

/// Keeps the user's progress in an SQLite file: attempts at exercises, and rated games. Several programs may
/// use the file at once. It is opened on first use, and when it is created it imports the progress that
/// earlier releases kept in settings.ini, which it leaves as it is. The main window owns it, on the main
/// thread.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    ProgressStore(QString path, QString settingsPath);
    ~ProgressStore() override;

    const QString& path() const { return path_; }

    /// Returns the best score at the exercise that `key` names. Returns none if there has been no attempt, or
    /// if the file cannot be read.
    std::optional<int> bestScore(AttemptKind kind, std::string_view key);
    void addAttempt(AttemptKind kind, std::string_view key, int score);

    /// The rated games, the earliest first.
    std::vector<CareerGame> career();
    void addToCareer(const CareerGame& game);

signals:
    /// Emitted when this object has added an attempt or a game. Another window's writes do not emit it.
    void changed();
    /// The file was damaged. It now has this other name, and a new file has been started.
    void setAside(const QString& newPath);
    /// The file could not be read or written. `cause` is the database's own message.
    void failed(const QString& cause);
    /// The file is from a later release, so it is neither read nor changed.
    void foundLaterVersion();

private:
    using Rows = QList<QVariantList>;
    class Connection;

    /// Opens the file if need be, and does the work. If the file proves damaged, it is set aside and the work
    /// is done again. A failure is reported, and gives no rows.
    Rows perform(const std::function<Rows(Connection&)>& work);
    void moveDamagedFile();

    QString path_;
    QString settingsPath_;
    std::unique_ptr<Connection> connection_;
    bool isLaterVersion_ = false;
};

} // namespace adoube
