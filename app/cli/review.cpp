#include "cli/command.h"

#include "cli/output_file.h"
#include "pgn/scanning.h"
#include "pgn/writer.h"
#include "storage/game_file.h"
#include "storage/safe_write.h"
#include "storage/transcoding.h"
#include "study/review_job.h"
#include "text/problems.h"
#include "text/teaching.h"

#include <QEventLoop>

namespace adoube::cli {
namespace {

/// Prints the problems in the game's text, and returns FaultyInput if there are any.
Exit printProblems(const GameRecord& record, const QString& path) {
    for (const PgnProblem& problem : record.problems())
        printErrorAt(path, problem.place, describe(problem));
    return record.problems().empty() ? Exit::Done : Exit::FaultyInput;
}

Exit review(Game& game, const EngineSpec& engine, Effort effort) {
    Exit status = Exit::Done;
    QEventLoop loop;
    ReviewJob reviewJob(makeEngine);
    QObject::connect(&reviewJob, &ReviewJob::engineReplaced, [&](const QString& name, EngineFault fault) {
        status = fail(Exit::FaultyInput,
                      Teaching::engineFault(name, fault) + ' ' + "The built-in engine has taken over.");
    });
    QObject::connect(&reviewJob, &ReviewJob::finished, [&](const Game& reviewed) {
        game = reviewed;
        loop.quit();
    });
    QObject::connect(&reviewJob.fallbackEngine(), &FallbackEngine::failed, [&](EngineFault fault) {
        status = fail(Exit::FaultyInput, Teaching::engineFault(EngineSpec().name, fault));
        loop.quit();
    });
    reviewJob.start(game, engine, effort,
                    [](const Critique& critique) { return Teaching::critique(critique).toStdString(); });
    loop.exec();
    return status;
}

/// Adds the text that stood around the game, so that a review written over its input keeps that text.
std::string withTextAround(const std::string& game, const GameSource& source) {
    const std::string_view after = source.section.after;
    return decode(source.section.before, source.encoding) + game +
           decode(after.substr(emptyLinesLength(after)), source.encoding);
}

Exit runReview(const QCommandLineParser& arguments) {
    const qulonglong number = arguments.value("game").toULongLong();
    const qulonglong nodes = arguments.value("nodes").toULongLong();
    if (number == 0 || nodes == 0 || nodes > 1'000'000'000'000)
        return fail(Exit::WrongUsage, "--game and --nodes each take a whole number from 1 up.");
    const QString path = arguments.positionalArguments().front();
    const auto file = readGameFile(path == "-" ? "/dev/stdin" : path);
    if (!file)
        return fail(Exit::FaultyInput, describe(file.error()));
    Exit status = reportDamage(file->damage);
    if (number > file->games.size())
        return fail(Exit::FaultyInput, QString("%1 has no game %2.").arg(path, QString::number(number)));
    const QString output = outputFrom(arguments);
    const bool isInPlace = isOwnInput(output, path, file->stamp);
    if (isInPlace && file->games.size() > 1)
        return fail(Exit::WrongUsage,
                    QString("One game would replace all of %1. Choose another output.").arg(output));
    if (isInPlace ? holdsOtherThanPgn(output) : isArchiveFile(output))
        return fail(Exit::FaultyInput, describe(FileError{FileFault::NotInPlace, output}));

    const GameRecord record = file->games[number - 1];
    status = std::max(status, printProblems(record, path));
    if (!record.isPlayable())
        return Exit::FaultyInput;
    Game game = record.game();
    status = std::max(status, review(game, engineNamed(arguments.value("engine")), Effort{nodes}));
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
                    {"engine", "A UCI engine with its arguments, instead of the built-in one.", "COMMAND"},
                    {"nodes", "To search in each position; 30000 by default.", "N",
                     QString::number(indexOf(Effort::Quick))},
                    {{"o", "output"}, "Write to this file.", "OUT"}},
        .fewestOperands = 1,
        .mostOperands = 1,
        .run = runReview};
}

} // namespace adoube::cli
