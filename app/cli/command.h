#pragma once

#include "cli/console.h"
#include "engines/engine_spec.h"
#include "game/odds.h"
#include "rules/expected.h"
#include "storage/file_error.h"
#include "storage/game_file.h"
#include "storage/game_record.h"
#include "tablebase/tablebase.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace adoube::cli {

/// One subcommand of adoube-cli: its help text, its arguments and the function that runs it.
struct Command {
    QString name;
    QString operands; ///< The positional arguments as the usage line shows them, such as "FILE".
    QString summary;
    /// Example arguments for the help, without the command's name.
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
Command reportCommand();
Command indexCommand();
Command searchCommand();
Command exploreCommand();
Command matchCommand();
Command puzzlesCommand();
Command themesCommand();
Command repertoireCommand();
Command mergeCommand();
Command renderCommand();
Command fetchCommand();

/// Returns the engine that `line` names: a program, followed by its arguments. An empty line or "built-in"
/// gives the built-in engine.
EngineSpec engineNamed(const QString& line);

/// Prints an archive's damage on standard error and returns FaultyInput. Returns Done if there is no damage.
Exit reportDamage(const std::optional<FileError>& damage);

/// Prints the problems in the game's text, and returns FaultyInput if there are any.
Exit printProblems(const GameRecord& record, const QString& path);

/// Returns the operands as moves, without any move numbers.
QStringList typedMoves(const QCommandLineParser& arguments);

/// Reads a file of games, or standard input for "-", with the usual cache of indexes. If that fails, it
/// prints an error and returns the exit status.
Expected<GameFile, Exit> gameFileAt(const QString& path);

/// Returns the option --syzygy.
QCommandLineOption syzygyOption();
/// Opens the tables that --syzygy names, and names each damaged file on standard error. Returns null without
/// that option. If there is no table at all, it prints an error and returns the exit status.
Expected<std::shared_ptr<const Tablebase>, Exit> tablebaseFrom(const QCommandLineParser& arguments);

/// The games that --variant names.
enum class GameKind : std::uint8_t { Chess, Shatranj, FourHanded };

/// Returns the option --variant. `last` is the last kind of game that the command offers.
QCommandLineOption variantOption(GameKind last);

/// Returns the game given with --variant, or else chess. For an unknown one, or one after `last`, it prints
/// an error and returns the exit status.
Expected<GameKind, Exit> gameKindFrom(const QCommandLineParser& arguments, GameKind last);

/// Returns the options --fen and --chess960, which startFrom() reads together with --variant.
QList<QCommandLineOption> startOptions();
/// Returns the position given with --fen, or else the standard start, of chess or shatranj. For a bad FEN it
/// prints an error and returns the exit status.
Expected<Position, Exit> startFrom(const QCommandLineParser& arguments);
/// Returns the odds with this name. For an unknown name it prints an error and returns the exit status.
Expected<OddsKind, Exit> oddsNamed(const QString& name);

/// Returns the path to read for an operand, where "-" means standard input.
QString inputPathFor(const QString& operand);

} // namespace adoube::cli
