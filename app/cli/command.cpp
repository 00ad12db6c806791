#include "cli/command.h"

#include "notation/fen.h"
#include "text/problems.h"

#include <QFileInfo>

namespace adoube::cli {

EngineSpec engineNamed(const QString& line) {
    const EngineCommand command = parseEngineCommand(line);
    return command.program.isEmpty() || line == "built-in"
               ? EngineSpec()
               : EngineSpec{QFileInfo(command.program).fileName(), command};
}

Exit reportDamage(const std::optional<FileError>& damage) {
    return damage ? fail(Exit::FaultyInput, describe(*damage)) : Exit::Done;
}

QList<QCommandLineOption> startOptions() {
    return {{"fen", "Start from this position.", "FEN"},
            {"chess960", "Read the castling rights as in Chess960."}};
}

Expected<Position, Exit> startFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet("fen"))
        return Position();
    const auto start =
        parseFen(arguments.value("fen").toStdString(),
                 arguments.isSet("chess960") ? std::optional(Variant::Chess960) : std::nullopt);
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
