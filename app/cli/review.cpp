#include "cli/command.h"

#include "cli/output_file.h"
#include "cli/review_all.h"
#include "pgn/scanning.h"
#include "pgn/writer.h"
#include "storage/game_file.h"
#include "storage/safe_write.h"
#include "storage/transcoding.h"
#include "study/review_job.h"
#include "text/problems.h"
#include "text/review_words.h"
#include "text/teaching.h"

#include <QEventLoop>

namespace adoube::cli {
namespace {

Exit review(Game& game, const EngineSpec& engine, Effort effort) {
    Exit status = Exit::Done;
    QEventLoop loop;
    ReviewJob reviewJob(makeEngine);
    QObject::connect(&reviewJob, &ReviewJob::engineReplaced, [&](const QString& name, EngineFault fault) {
        status = fail(Exit::FaultyInput,
                      Teaching::engineFault(name, fault) + ' ' + "The built-in engine has taken over.");
    });
    QObject::connect(&reviewJob, &ReviewJob::finished, [&](const std::vector<PositionEval>& evals) {
        writeReview(game, evals, ReviewWords::comment);
        loop.quit();
    });
    QObject::connect(&reviewJob.fallbackEngine(), &FallbackEngine::failed, [&](EngineFault fault) {
        status = fail(Exit::FaultyInput, Teaching::engineFault(EngineSpec().name, fault));
        loop.quit();
    });
    reviewJob.start(game, {engine, effort});
    loop.exec();
    return status;
}

Exit runReview(const QCommandLineParser& arguments) {
    const qulonglong number = arguments.value("game").toULongLong();
    const qulonglong nodes = arguments.value("nodes").toULongLong();
    if (number == 0 || nodes == 0 || nodes > 1'000'000'000'000)
        return fail(Exit::WrongUsage, "--game and --nodes each take a whole number from 1 up.");
    const bool isAll = arguments.isSet("all");
    if (isAll ? arguments.isSet("game") : arguments.isSet("fresh"))
        return fail(Exit::WrongUsage, "--all cannot go with --game, and --fresh needs --all.");
    const auto tablebase = tablebaseFrom(arguments);
    if (!tablebase)
        return tablebase.error();
    const EngineSpec engine =
        withTablebase(engineNamed(arguments.value("engine")), arguments.value("syzygy"));
    const QString path = arguments.positionalArguments().front();
    const auto file =
        readGameFile(inputPathFor(path),
                     {.cache = isAll && path != "-" ? std::optional(IndexCache::usual()) : std::nullopt});
    if (!file)
        return fail(Exit::FaultyInput, describe(file.error()));
    Exit status = reportDamage(file->damage);
    if (number > file->games.size())
        return fail(Exit::FaultyInput, QString("%1 has no game %2.").arg(path, QString::number(number)));
    const QString output = outputFrom(arguments);
    const bool isInPlace = isOwnInput(output, path, file->stamp);
    if (isInPlace && !isAll && file->games.size() > 1)
        return fail(Exit::WrongUsage,
                    QString("One game would replace all of %1. Choose another output.").arg(output));
    if (isInPlace ? holdsOtherThanPgn(output) : isArchiveFile(output))
        return fail(Exit::FaultyInput, describe(FileError{FileFault::NotInPlace, output}));

    if (isAll)
        return std::max(status,
                        reviewAll(*file, {path, output, isInPlace},
                                  {engine, Effort{nodes},
                                   arguments.isSet("fresh") ? Evaluations::Search : Evaluations::Reuse}));
    const GameRecord record = file->games[number - 1];
    status = std::max(status, printProblems(record, path));
    if (!record.isPlayable())
        return Exit::FaultyInput;
    Game game = record.game();
    status = std::max(status, review(game, engine, Effort{nodes}));
    const std::string text = isInPlace ? withTextAround(writeGame(game), *record.source()) : writeGame(game);
    if (output.isEmpty())
        print(text);
    else if (const auto error = writeWhole(output, QByteArray::fromStdString(text)))
        return fail(Exit::FaultyInput, describe(*error));
    return status;
}

} // namespace

Command reviewCommand() {
    return {
        .name = "review",
        .operands = "FILE",
        .summary = "Mark and explain the errors of a game, as annotated PGN.",
        .example = "games.pgn --game 3 --engine stockfish",
        .options = {{"game", "Which game of the file; the first by default.", "N", "1"},
                    {"all", "Every game, in order, on all cores."},
                    {"fresh", "With --all, ignore the evaluations and reviews that the games have."},
                    {"engine", "A UCI engine with its arguments, instead of the built-in one.", "COMMAND"},
                    {"nodes", "To search in each position; 30000 by default.", "N",
                     QString::number(indexOf(Effort::Quick))},
                    syzygyOption(),
                    {{"o", "output"}, "Write to this file.", "OUT"}},
        .fewestOperands = 1,
        .mostOperands = 1,
        .run = runReview};
}

} // namespace adoube::cli
