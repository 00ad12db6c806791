#include "cli/command.h"
#include "drawing/bundled_fonts.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace adoube::cli {
namespace {

QString helpRow(const QString& term, const QString& meaning) {
    return "  " + term.leftJustified(20) + ' ' + meaning + '\n';
}

QString overview(const QList<Command>& commands) {
    QString text = QString("Usage: adoube-cli COMMAND [ARGUMENT...]") + "\n\n";
    for (const Command& command : commands)
        text += helpRow(command.name, command.summary);
    return text + '\n' + "“adoube-cli COMMAND --help” gives a command's options and an example.";
}

QString helpOf(const Command& command) {
    QString text = QString("Usage: adoube-cli %1 [OPTION...] %2").arg(command.name, command.operands) +
                   "\n\n" + command.summary + "\n\n";
    for (const QCommandLineOption& option : command.options) {
        QStringList flags;
        for (const QString& name : option.names())
            flags << (name.size() == 1 ? "-" : "--") + name;
        text += helpRow(flags.join(", ") + ' ' + option.valueName(), option.description());
    }
    return text + '\n' + QString("Example: adoube-cli %1 %2").arg(command.name, command.example);
}

Exit runCommand(const Command& command, QStringList arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    // After an operand "--" is an operand too, namely a pass, and the parser must not swallow it.
    if (const qsizetype dashes = arguments.indexOf("--");
        dashes > 0 && parser.parse(arguments.first(dashes)) && !parser.positionalArguments().isEmpty())
        arguments.insert(dashes, "--");
    const QString hint = QString("See “adoube-cli %1 --help”.").arg(command.name);
    if (!parser.parse(arguments))
        return fail(Exit::WrongUsage, parser.errorText() + ' ' + hint);
    if (parser.isSet("help")) {
        printLine(helpOf(command));
        return Exit::Done;
    }
    const qsizetype count = parser.positionalArguments().size();
    if (count < command.fewestOperands || count > command.mostOperands)
        return fail(Exit::WrongUsage,
                    QString("“%1” takes %2.").arg(command.name, command.operands) + ' ' + hint);
    return command.run(parser);
}

Exit run(const QStringList& arguments) {
    const QList<Command> commands{convertCommand(),    positionCommand(), perftCommand(),   oddsCommand(),
                                  reviewCommand(),     reportCommand(),   indexCommand(),   searchCommand(),
                                  exploreCommand(),    matchCommand(),    puzzlesCommand(), themesCommand(),
                                  repertoireCommand(), mergeCommand(),    renderCommand(),  fetchCommand()};
    const QString name = arguments.value(1);
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return runCommand(*command, arguments.mid(1));
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        printLine(name == "--version" ? QString("adoube-cli " ADOUBE_VERSION) : overview(commands));
        return Exit::Done;
    }
    if (!name.isEmpty())
        fail(Exit::WrongUsage, QString("There is no command “%1”.").arg(name));
    for (const QString& line : overview(commands).split('\n'))
        printError(line);
    return Exit::WrongUsage;
}

/// Only `render` pays for loading fonts. It draws in memory, whatever display the user has.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (argc < 2 || std::string_view(argv[1]) != "render")
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // There the offscreen platform has no fonts, and the usual one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Without a desktop session Qt warns of a missing runtime folder, which drawing does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    loadBundledFonts();
    return application;
}

} // namespace
} // namespace adoube::cli

int main(int argc, char** argv) {
    using namespace adoube::cli;
    const auto application = makeApplication(argc, argv);
#ifdef Q_OS_WIN
    // Text mode would change the line ends, and damage archives and pictures.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then reported like a full disk.
#endif
    Exit status = run(QCoreApplication::arguments());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = fail(Exit::FaultyInput, "The output cannot be written.");
    return static_cast<int>(status);
}
