// The index, search and explore commands, which work through a file's index.

#include "cli/command.h"
#include "cli/progress_line.h"
#include "library/exploration.h"
#include "library/query.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "pgn/writer.h"
#include "storage/game_file.h"
#include "storage/transcoding.h"
#include "text/problems.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace adoube::cli {
namespace {

Expected<GameFile, Exit> indexedFileOf(const QCommandLineParser& arguments) {
    const QString path = arguments.positionalArguments().front();
    IndexCache cache = IndexCache::usual();
    cache.leastFileSize = 0;
    ProgressLine progress(QString("Indexing %1").arg(path));
    auto file = readGameFile(inputPathFor(path), {.cache = path == "-" ? std::nullopt : std::optional(cache),
                                                  .progress = [&](double share) { progress.show(share); }});
    progress.clear();
    if (!file)
        return fail(Exit::FaultyInput, describe(file.error()));
    file->path = path;
    return std::move(*file);
}

QList<QCommandLineOption> filterOptions() {
    return {{"player", "Each word of it is in one player's name, case and accents aside.", "NAME"},
            {"colour", "That player had white, or black.", "COLOUR"},
            {"event", "Words of the event or the site.", "WORDS"},
            {"opening", "Words of the opening's English name, or its code.", "WORDS"},
            {"year", "One year, or the first and the last.", "A-B"},
            {"rating", "The players' ratings lie in this range.", "A-B"},
            {"result", "1-0, 0-1, 1/2-1/2 or *.", "RESULT"},
            {"odds", "The odds given; or any, or none.", "NAME"}};
}

Expected<GameFilter, Exit> filterFrom(const QCommandLineParser& arguments) {
    const auto text = [&](const char* name) { return arguments.value(name).toStdString(); };
    GameFilter filter{.player = text("player"),
                      .event = text("event"),
                      .opening = text("opening"),
                      .years = parseNumberRange(text("year")),
                      .rating = parseNumberRange(text("rating")),
                      .result = resultMarkedBy(text("result"))};
    for (const Color color : allColors)
        filter.color = text("colour") == storedName(color) ? color : filter.color;
    if ((arguments.isSet("year") && !filter.years) || (arguments.isSet("rating") && !filter.rating))
        return fail(Exit::WrongUsage, "A range is written like 1858, 1857-1859, 2600- or -1900.");
    if (arguments.isSet("result") && !filter.result)
        return fail(Exit::WrongUsage, "--result takes 1-0, 0-1, 1/2-1/2 or *.");
    if (arguments.isSet("colour") && (!filter.color || filter.player.empty()))
        return fail(Exit::WrongUsage, "--colour takes white or black, and needs --player.");
    if (text("odds") == "any" || text("odds") == "none") {
        filter.odds = text("odds") == "any" ? OddsChoice::AtOdds : OddsChoice::Level;
    } else if (arguments.isSet("odds")) {
        const auto kind = oddsNamed(arguments.value("odds"));
        if (!kind)
            return kind.error();
        filter.oddsKind = *kind;
    }
    return filter;
}

Expected<Query, Exit> queryFrom(const QCommandLineParser& arguments) {
    const auto filter = filterFrom(arguments);
    if (!filter)
        return filter.error();
    const auto position = startFrom(arguments);
    if (!position)
        return position.error();
    return Query{*filter, arguments.isSet("fen") ? std::optional(*position) : std::nullopt};
}

Exit runIndex(const QCommandLineParser& arguments) {
    const auto file = indexedFileOf(arguments);
    if (!file)
        return file.error();
    Exit status = reportDamage(file->damage);
    for (const std::size_t game : gamesWithProblems(file->games.collectionIndex()))
        status = std::max(status, printProblems(file->games[game], file->path));
    printLine(QString::number(file->games.size()));
    return status;
}

Exit runSearch(const QCommandLineParser& arguments) {
    auto query = queryFrom(arguments);
    if (!query)
        return query.error();
    query->material = parseMaterial(arguments.value("material").toStdString());
    if (arguments.isSet("material") && !query->material)
        return fail(Exit::WrongUsage, "Material is written like “RB v R”, or “KRP v KR” to count the pawns.");
    const auto file = indexedFileOf(arguments);
    if (!file)
        return file.error();
    Exit status = reportDamage(file->damage);
    const Hits hits = search(file->games.collectionIndex(), *query);
    if (arguments.isSet("count")) {
        printLine(QString::number(hits.size()));
        return status;
    }
    for (const Hit hit : hits) {
        const GameRecord record = file->games[hit.game];
        status = std::max(status, printProblems(record, file->path));
        const GameSource* const source = record.source();
        if (source != nullptr &&
            !print(record.isPlayable() ? writeGame(record.game())
                                       : decode(source->section.text, source->encoding) + "\n\n"))
            break;
    }
    return status;
}

QJsonObject toJson(const Tally& tally, Color mover) {
    const auto count = [&](Result result) { return static_cast<qint64>(tally.byResult[result]); };
    return {{"games", static_cast<qint64>(tally.games())},
            {"wins", count(winFor(mover))},
            {"draws", count(Result::Draw)},
            {"losses", count(winFor(opposite(mover)))},
            {"rating", tally.meanRating() > 0 ? QJsonValue(tally.meanRating()) : QJsonValue()}};
}

Exit runExplore(const QCommandLineParser& arguments) {
    const auto query = queryFrom(arguments);
    if (!query)
        return query.error();
    const auto file = indexedFileOf(arguments);
    if (!file)
        return file.error();
    const auto& kind = query->filter.oddsKind;
    const Position position = query->position.value_or(kind ? startOf(oddsOf(*kind)) : Position());
    const Exploration exploration = explore(file->games.collectionIndex(), position, query->filter);
    QJsonArray moves;
    for (const auto& [move, tally] : exploration.moves) {
        QJsonObject row = toJson(tally, position.turn());
        row["move"] = QString::fromStdString(toSan(position, move));
        row["uci"] = QString::fromStdString(
            toCoordinates(move, position.needsChess960() ? Variant::Chess960 : Variant::Standard));
        moves << row;
    }
    QJsonObject answer = toJson(exploration.all, position.turn());
    answer["fen"] = QString::fromStdString(toFen(position));
    answer["moves"] = moves;
    print(QJsonDocument(answer).toJson().toStdString());
    return reportDamage(file->damage);
}

QList<QCommandLineOption> queryOptions(const QString& fenMeaning) {
    return QList<QCommandLineOption>{
               {"fen", fenMeaning, "FEN"}, startOptions().back(), variantOption(GameKind::Shatranj)} +
           filterOptions();
}

} // namespace

Command indexCommand() {
    return {.name = "index",
            .operands = "FILE",
            .summary = "Build or refresh a file's index, checking every move, and count its games.",
            .example = "masters.pgn",
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runIndex};
}

Command searchCommand() {
    return {.name = "search",
            .operands = "FILE",
            .summary = "Print the games of a file that meet every condition.",
            .example = "morphy.pgn --player morphy --odds knight --year 1857-1859",
            .options = queryOptions("The main line reaches this position.") +
                       QList<QCommandLineOption>{{"material", "These forces arise: “RB v R”.", "MEN"},
                                                 {"count", "Print only the number of games."}},
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runSearch};
}

Command exploreCommand() {
    return {.name = "explore",
            .operands = "FILE",
            .summary = "Print, as JSON, the moves that were played from a position and how they scored.",
            .example = "morphy.pgn --odds knight",
            .options = queryOptions("The position, instead of the start."),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runExplore};
}

} // namespace adoube::cli
