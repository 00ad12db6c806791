#include "cli/command.h"
#include "cli/progress_line.h"
#include "insights/advice.h"
#include "library/query.h"
#include "study/insights_job.h"
#include "text/insight_words.h"
#include "text/problems.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace adoube::cli {
namespace {

QJsonValue rounded(std::optional<double> value) {
    return value ? QJsonValue(std::round(10 * *value) / 10) : QJsonValue();
}

qint64 sizeOf(const auto& list) {
    return static_cast<qint64>(list.size());
}

QJsonObject jsonOf(const Group& group) {
    return {{"games", sizeOf(group.games)},
            {"wins", group.results[GameScore::Win]},
            {"draws", group.results[GameScore::Draw]},
            {"losses", group.results[GameScore::Loss]},
            {"score", rounded(group.score.value())},
            {"peer_score", rounded(group.peerScore.value())},
            {"accuracy", rounded(group.accuracy.value())},
            {"peer_accuracy", rounded(group.peerAccuracy.value())},
            {"rating", group.rating.value() ? QJsonValue(qRound(*group.rating.value())) : QJsonValue()},
            {"moves", group.moves},
            {"mistakes_and_blunders", group.errors}};
}

template <typename Groups>
QJsonObject jsonOf(const Groups& groups, const QStringList& names) {
    QJsonObject object;
    for (qsizetype index = 0; const Group& group : groups)
        object[names[index++]] = jsonOf(group);
    return object;
}

QJsonObject jsonOf(const Turnaround& turnaround) {
    return {{"games", static_cast<qint64>(turnaround.count())},
            {"count", sizeOf(turnaround.successes)},
            {"share", rounded(turnaround.count() > 0 ? std::optional(turnaround.share()) : std::nullopt)},
            {"peer_share", rounded(turnaround.peerShare.value())}};
}

QJsonObject jsonOf(const Insights& insights) {
    QJsonObject report = jsonOf(insights.all);
    report["colours"] = jsonOf(insights.byColor, {"white", "black"});
    report["phases"] = jsonOf(insights.byPhase, {"opening", "middlegame", "endgame"});
    report["time_controls"] = jsonOf(insights.bySpeed, {"bullet", "blitz", "rapid", "classical", "none"});
    report["clock_left"] =
        jsonOf(insights.byClock, {"over_2_minutes", "under_2_minutes", "under_30_seconds"});
    report["converted"] = jsonOf(insights.converted);
    report["saved"] = jsonOf(insights.saved);
    report["lost_on_time"] = sizeOf(insights.lostOnTime);
    QJsonArray openings;
    for (const auto& [name, color, group] : insights.openings) {
        QJsonObject row = jsonOf(group);
        row["name"] = QString::fromUtf8(name);
        row["colour"] = QString::fromUtf8(storedName(color));
        openings << row;
    }
    QJsonArray errors;
    for (const ErrorGroup& group : insights.errors)
        errors << QJsonObject{{"cause", QString::fromStdString(codeOf(group.kind))},
                              {"count", sizeOf(group.errors)},
                              {"peer_count", rounded(group.peerCount)}};
    QJsonArray trend;
    for (const auto& [date, group] : insights.trend) {
        QJsonObject row = jsonOf(group);
        row["period"] = QString::fromStdString(toText(date));
        trend << row;
    }
    QJsonArray advice;
    for (const Advice& each : adviceFrom(insights))
        advice << InsightWords::title(each) + ". " + InsightWords::detail(each);
    if (advice.isEmpty())
        advice << InsightWords::noAdvice(insights);
    report["openings"] = openings;
    report["errors"] = errors;
    report["trend"] = trend;
    report["advice"] = advice;
    return report;
}

QString namesOffered(std::span<const PlayerCount> players) {
    constexpr std::size_t most = 10;
    QStringList names;
    for (const auto& [name, games] : players.first(std::min(most, players.size())))
        names << QString("“%1” (%2)").arg(QString::fromStdString(name), QString::number(games));
    return names.join(", ") +
           (players.size() > most ? QString(" and %1 more.").arg(players.size() - most) : QString("."));
}

Expected<std::string, Exit> playerIn(const InsightsJob& job, const QString& path, const QString& name) {
    const std::vector<PlayerCount> found = playersNamed(job.players(), name.toStdString());
    if (found.size() == 1)
        return found.front().name;
    if (job.players().empty())
        return fail(Exit::FaultyInput, QString("%1 names no players.").arg(path));
    if (found.empty())
        return fail(Exit::FaultyInput, QString("%1 has no player “%2”. Its players, with their games, are %3")
                                           .arg(path, name, namesOffered(job.players())));
    return fail(Exit::FaultyInput,
                QString("Several players in %1 fit “%2”: %3").arg(path, name, namesOffered(found)));
}

Exit runReport(const QCommandLineParser& arguments) {
    if (arguments.value("player").trimmed().isEmpty())
        return fail(Exit::WrongUsage, "--player must name the player.");
    const QString path = arguments.positionalArguments().front();
    JobPool pool;
    InsightsJob job(pool, IndexCache::usual(), makeEngine);
    QEventLoop loop;
    QObject::connect(&job, &InsightsJob::loaded, &loop, &QEventLoop::quit);
    QObject::connect(&job, &InsightsJob::finished, &loop, &QEventLoop::quit);
    QObject::connect(&job, &InsightsJob::failed, [&](const FileError& error) {
        loop.exit(indexOf(fail(Exit::FaultyInput, describe(error))));
    });
    job.load(inputPathFor(path));
    if (loop.exec() != 0)
        return Exit::FaultyInput;
    const auto player = playerIn(job, path, arguments.value("player"));
    if (!player)
        return player.error();

    ProgressLine progress(QString("Reviewing %1").arg(path));
    QObject::connect(&job, &InsightsJob::progressed, [&] {
        progress.show(static_cast<double>(job.doneCount()) /
                      static_cast<double>(std::max<std::size_t>(1, job.gameCount())));
    });
    job.gather({*player});
    loop.exec();
    progress.clear();
    Exit status = reportDamage(job.file().damage);
    const std::vector<GameFacts> facts = job.facts();
    for (const std::size_t game : gamesWithProblems(job.file().games.collectionIndex())) {
        if (std::ranges::binary_search(facts, game, {}, &GameFacts::game))
            status = std::max(status, printProblems(job.file().games[game], path));
    }
    QJsonObject report = jsonOf(insightsOf(facts, averageRating));
    report["player"] = QString::fromStdString(*player);
    print(QJsonDocument(report).toJson().toStdString());
    return status;
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .operands = "FILE",
            .summary = "Print, as JSON, how a player does and what to work on.",
            .example = "games.pgn --player Morphy",
            .options = {{"player", "The player's name, or words that are only in that name.", "NAME"}},
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runReport};
}

} // namespace adoube::cli
