#include "cli/command.h"

#include "notation/fen.h"
#include "storage/game_stream.h"
#include "text/problems.h"

#include <QFileInfo>

namespace adoube::cli {

QString inputPathFor(const QString& operand) {
    return operand == "-" ? standardInputPath : operand;
}

EngineSpec engineNamed(const QString& line) {
    const EngineCommand command = parseEngineCommand(line);
    return command.program.isEmpty() || line == "built-in"
               ? EngineSpec()
               : EngineSpec{QFileInfo(command.program).fileName(), command};
}

Exit printProblems(const GameRecord& record, const QString& path) {
    for (const PgnProblem& problem : record.problems())
        printErrorAt(path, problem.place, describe(problem));
    return record.problems().empty() ? Exit::Done : Exit::FaultyInput;
}

Exit reportDamage(const std::optional<FileError>& damage) {
    return damage ? fail(Exit::FaultyInput, describe(*damage)) : Exit::Done;
}

QStringList typedMoves(const QCommandLineParser& arguments) {
    QStringList moves = arguments.positionalArguments().join(' ').simplified().split(' ', Qt::SkipEmptyParts);
    moves.removeIf([](const QString& word) { return word.front().isDigit() && word.endsWith('.'); });
    return moves;
}

Expected<GameFile, Exit> gameFileAt(const QString& path) {
    auto file =
        path == "-" ? readGameFile(standardInputPath) : readGameFile(path, {.cache = IndexCache::usual()});
    if (!file)
        return fail(Exit::FaultyInput, describe(file.error()));
    return std::move(*file);
}

QCommandLineOption syzygyOption() {
    return {"syzygy", "The folder of the Syzygy endgame tables.", "FOLDER"};
}

Expected<std::shared_ptr<const Tablebase>, Exit> tablebaseFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet("syzygy"))
        return std::shared_ptr<const Tablebase>();
    const auto tablebase = Tablebase::open(arguments.value("syzygy").toStdString());
    for (const std::filesystem::path& file : tablebase->damagedFiles())
        printError(QString("adoube-cli: The table %1 is damaged, and is skipped.")
                       .arg(QString::fromStdString(file.string())));
    if (tablebase->fileCount() == 0 && tablebase->damagedFiles().empty())
        return fail(Exit::FaultyInput,
                    QString("There are no Syzygy tables in %1.").arg(arguments.value("syzygy")));
    return tablebase;
}

QCommandLineOption variantOption(GameKind last) {
    static constexpr std::array choices{"Only chess.", "chess (the default) or shatranj.",
                                        "chess (the default), shatranj or four-handed."};
    return {"variant", choices[static_cast<std::size_t>(last)], "NAME", "chess"};
}

Expected<GameKind, Exit> gameKindFrom(const QCommandLineParser& arguments, GameKind last) {
    const QStringList names = QStringList{"chess", "shatranj", "four-handed"}.first(indexOf(last) + 1);
    const qsizetype kind = names.indexOf(arguments.value("variant").toLower());
    if (kind < 0)
        return fail(Exit::WrongUsage,
                    QString("--variant takes one of these here: %1.").arg(names.join(", ")));
    if (kind > 0 && arguments.optionNames().contains("chess960"))
        return fail(Exit::WrongUsage, "Give --chess960 or --variant, not both.");
    return static_cast<GameKind>(kind);
}

QList<QCommandLineOption> startOptions() {
    return {{"fen", "Start from this position.", "FEN"},
            {"chess960", "Read the castling rights as in Chess960."}};
}

Expected<Position, Exit> startFrom(const QCommandLineParser& arguments) {
    const auto kind = gameKindFrom(arguments, GameKind::Shatranj);
    if (!kind)
        return kind.error();
    std::optional<Variant> variant;
    if (*kind == GameKind::Shatranj || arguments.isSet("chess960"))
        variant = *kind == GameKind::Shatranj ? Variant::Shatranj : Variant::Chess960;
    if (!arguments.isSet("fen"))
        return Position::start(rulesetOf(variant.value_or(Variant::Standard)));
    const auto start = parseFen(arguments.value("fen").toStdString(), variant);
    if (!start)
        return fail(Exit::FaultyInput, QString("The FEN cannot be used. %1").arg(describe(start.error())));
    return *start;
}

Expected<OddsKind, Exit> oddsNamed(const QString& name) {
    if (const auto kind = parseOddsName(name.toStdString()))
        return *kind;
    return fail(Exit::WrongUsage,
                QString("There are no odds named “%1”. “adoube-cli odds” lists them.").arg(name));
}

} // namespace adoube::cli
