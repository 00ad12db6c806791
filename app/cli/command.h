#pragma once

#include "cli/console.h"
#include "engines/engine_spec.h"
#include "game/odds.h"
#include "rules/expected.h"
#include "storage/file_error.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace adoube::cli {

struct Command {
    QString name;
    QString operands; ///< as the usage line shows them
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    qsizetype fewestOperands = 0;
    qsizetype mostOperands = 0;
    Exit (*run)(const QCommandLineParser& arguments) = nullptr;
};

Command convertCommand();
Command positionCommand();
Command perftCommand();
Command oddsCommand();
Command reviewCommand();
Command indexCommand();
Command searchCommand();
Command exploreCommand();
Command matchCommand();

/// A command with its arguments, or "built-in".
EngineSpec engineNamed(const QString& line);

/// Complains of the damage of an archive, if there is any.
Exit reportDamage(const std::optional<FileError>& damage);

/// --fen and --chess960.
QList<QCommandLineOption> startOptions();
/// These complain of what they cannot use.
Expected<Position, Exit> startFrom(const QCommandLineParser& arguments);
Expected<OddsKind, Exit> oddsNamed(const QString& name);

} // namespace adoube::cli
