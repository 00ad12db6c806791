#include "progress/progress_store.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace adoube {
namespace {

constexpr int progressVersion = 1;
constexpr EnumArray<AttemptKind, const char*, 3> storedKindNames{{"lesson", "drill", "guess"}};
constexpr EnumArray<AttemptKind, const char*, 3> settingsGroups{
    {"progress/lessons", "progress/drills", "progress/guesses"}};
constexpr std::array<QLatin1String, 3> storedScoreNames{QLatin1String("loss"), QLatin1String("draw"),
                                                        QLatin1String("win")};

constexpr const char* insertAttempt = "INSERT INTO attempts (kind, key, score, time) VALUES (?, ?, ?, ?)";
constexpr const char* insertRatedGame = "INSERT INTO rated_games (date, score, opposition, rung, "
                                        "ladder_opponent, placement_game) VALUES (?, ?, ?, ?, ?, ?)";

} // namespace

/// An open database. After the first error it runs no more statements, and closing it rolls back.
class ProgressStore::Connection {
public:
    explicit Connection(const QString& path) {
        QDir().mkpath(QFileInfo(path).path());
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
        database.setDatabaseName(path);
        if (!database.open())
            error_ = database.lastError();
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { QSqlDatabase::removeDatabase(name_); }

    Rows run(const QString& statement, const QVariantList& values = {}) {
        if (hasFailed())
            return {};
        QSqlQuery query(QSqlDatabase::database(name_));
        Rows rows;
        if (query.prepare(statement)) {
            for (const QVariant& value : values)
                query.addBindValue(value);
            for (query.exec(); query.isSelect() && query.next();) {
                QVariantList& row = rows.emplace_back();
                for (int column = 0; column < query.record().count(); ++column)
                    row << query.value(column);
            }
        }
        error_ = query.lastError();
        return rows;
    }

    int version() { return run("PRAGMA user_version").value(0).value(0).toInt(); }

    /// Creates the tables and imports the settings in one transaction, so that only one program does it.
    void create(const QString& settingsPath) {
        run("BEGIN IMMEDIATE");
        if (version() == 0) {
            run("CREATE TABLE attempts (kind TEXT NOT NULL, key TEXT NOT NULL, score INTEGER NOT NULL, "
                "time TEXT)");
            run("CREATE TABLE rated_games (id INTEGER PRIMARY KEY, date TEXT, score TEXT NOT NULL, "
                "opposition INTEGER NOT NULL, rung INTEGER, ladder_opponent INTEGER, placement_game "
                "INTEGER)");
            importSettings(settingsPath);
            run(QString("PRAGMA user_version = %1").arg(progressVersion));
        }
        run("COMMIT");
    }

    bool hasFailed() const { return error_.isValid(); }
    /// SQLite's codes are SQLITE_ERROR, which here means a missing table, SQLITE_CORRUPT and SQLITE_NOTADB.
    bool isDamaged() const { return QStringList{"1", "11", "26"}.contains(error_.nativeErrorCode()); }
    QString cause() const { return error_.databaseText().isEmpty() ? error_.text() : error_.databaseText(); }

private:
    void importSettings(const QString& path) {
        QSettings settings(path, QSettings::IniFormat);
        for (const AttemptKind kind : firstValuesOf<AttemptKind, 3>()) {
            settings.beginGroup(settingsGroups[kind]);
            for (const QString& key : settings.allKeys())
                run(insertAttempt, {storedKindNames[kind], key, settings.value(key).toInt(), QVariant()});
            settings.endGroup();
        }
        const QByteArray games = settings.value("progress/career").toString().toUtf8();
        for (const QVariant& entry : QJsonDocument::fromJson(games).array().toVariantList()) {
            const QVariantMap game = entry.toMap();
            run(insertRatedGame, {game["date"], game.value("score", ""), game["opposition"].toInt(),
                                  game["rung"], QVariant(), QVariant()});
        }
    }

    QString name_ = QUuid::createUuid().toString();
    QSqlError error_;
};

ProgressStore::ProgressStore(QString path, QString settingsPath)
    : path_(std::move(path)), settingsPath_(std::move(settingsPath)) {}

ProgressStore::~ProgressStore() = default;

std::optional<int> ProgressStore::bestScore(AttemptKind kind, std::string_view key) {
    const Rows rows = perform([&](Connection& database) {
        return database.run(
            "SELECT score FROM attempts WHERE kind = ? AND key = ? ORDER BY score DESC LIMIT 1",
            {storedKindNames[kind], QString::fromUtf8(key)});
    });
    return rows.isEmpty() ? std::nullopt : std::optional(rows[0][0].toInt());
}

void ProgressStore::addAttempt(AttemptKind kind, std::string_view key, int score) {
    perform([&](Connection& database) {
        return database.run(insertAttempt, {storedKindNames[kind], QString::fromUtf8(key), score,
                                            QDateTime::currentDateTimeUtc().toString(Qt::ISODate)});
    });
    emit changed();
}

std::vector<CareerGame> ProgressStore::career() {
    const Rows rows = perform([](Connection& database) {
        return database.run("SELECT date, score, opposition, rung, ladder_opponent, placement_game FROM "
                            "rated_games ORDER BY id");
    });
    std::vector<CareerGame> career;
    for (const QVariantList& row : rows) {
        const auto* const score = std::ranges::find(storedScoreNames, QLatin1String(row[1].toByteArray()));
        if (score != storedScoreNames.end())
            career.push_back({row[0].toString().toStdString(),
                              static_cast<GameScore>(score - storedScoreNames.begin()),
                              static_cast<Elo>(row[2].toInt()),
                              storedLadderStep(row[3].toInt(), row[4].toInt(), row[5].toInt())});
    }
    return career;
}

void ProgressStore::addToCareer(const CareerGame& game) {
    const std::optional<LadderStep>& step = game.ladderStep;
    perform([&](Connection& database) {
        return database.run(insertRatedGame,
                            {QString::fromStdString(game.date),
                             QString(storedScoreNames[static_cast<std::size_t>(game.score)]),
                             indexOf(game.opposition), step ? indexOf(step->rung) + 1 : QVariant(),
                             step ? indexOf(step->opponent) : QVariant(),
                             step && step->placementGame ? *step->placementGame : QVariant()});
    });
    emit changed();
}

ProgressStore::Rows ProgressStore::perform(const std::function<Rows(Connection&)>& work) {
    for (bool maySetAside = true; !isLaterVersion_; maySetAside = false) {
        if (!connection_) {
            connection_ = std::make_unique<Connection>(path_);
            if (connection_->version() == 0)
                connection_->create(settingsPath_);
            isLaterVersion_ = connection_->version() > progressVersion;
        }
        if (isLaterVersion_) {
            emit foundLaterVersion();
            break;
        }
        Rows rows = work(*connection_);
        if (!connection_->hasFailed())
            return rows;
        const bool isDamaged = connection_->isDamaged();
        const QString cause = connection_->cause();
        connection_.reset();
        if (!isDamaged || !maySetAside) {
            emit failed(cause);
            break;
        }
        moveDamagedFile();
    }
    return {};
}

void ProgressStore::moveDamagedFile() {
    const QString newPath = path_ + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmss-zzz");
    if (!QFile::rename(path_, newPath))
        return;
    // SQLite would apply the old file's journal to the new one.
    QFile::rename(path_ + "-journal", newPath + "-journal");
    emit setAside(newPath);
}

} // namespace adoube
