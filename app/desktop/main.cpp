#include "drawing/bundled_fonts.h"
#include "notation/fen.h"
#include "shell/main_window.h"
#include "sound/sound_player.h"
#include "text/problems.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextStream>

namespace adoube {
namespace {

constexpr int usageError = 2;

/// Returns the arguments without the options that QApplication handles itself, such as the -session with
/// which a desktop restores the program.
QStringList withoutQtOptions(const QStringList& arguments) {
    static const QStringList withValue{"display",       "geometry",
                                       "icon",          "name",
                                       "platform",      "platformpluginpath",
                                       "platformtheme", "plugin",
                                       "qmljsdebugger", "qwindowgeometry",
                                       "qwindowicon",   "qwindowtitle",
                                       "session",       "style",
                                       "stylesheet",    "title",
                                       "visual"};
    static const QStringList withoutValue{"dograb", "nograb", "reverse", "testability", "widgetcount"};
    static const QRegularExpression option("^--?([a-z]+)(=.*)?$");
    QStringList ours;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == "--")
            return ours + arguments.mid(i);
        const QRegularExpressionMatch match = option.match(arguments[i]);
        if (withValue.contains(match.captured(1)))
            i += match.hasCaptured(2) ? 0 : 1;
        else if (!withoutValue.contains(match.captured(1)))
            ours << arguments[i];
    }
    return ours;
}

/// The parsed command line, which says what the window should show first. Its messages are in English, like
/// all output that scripts may read.
class LaunchOptions {
public:
    explicit LaunchOptions(const QStringList& arguments) {
        parser_.setApplicationDescription("Play chess, replay the classics and give odds.");
        parser_.addPositionalArgument("FILE", "A file of games to open.", "[FILE]");
        parser_.addOptions({{"game", "Show the file's Nth game.", "N", "1"},
                            {"fen", "Show this position.", "FEN"},
                            {"odds", "Start a game at once, the computer giving these odds.", "NAME"},
                            {"language", "Use this language instead of the system's.", "CODE"}});
        parser_.addHelpOption();
        parser_.addVersionOption();
        parsed_ = parser_.parse(arguments);
    }

    /// Returns what is wrong with the command line, or an empty string if it is valid.
    QString errorText() const {
        if (!parsed_)
            return parser_.errorText();
        if (parser_.positionalArguments().size() > 1)
            return "Only one file can be named.";
        if (parser_.value("game").toInt() < 1)
            return "--game needs a number from 1 up.";
        if (parser_.isSet("odds") && !odds())
            return QString("There are no odds named “%1”; adoube-cli odds lists them.")
                .arg(parser_.value("odds"));
        if (const auto position = parseFen(parser_.value("fen").toStdString());
            parser_.isSet("fen") && !position)
            return describe(position.error());
        return {};
    }

    /// Prints the answer and exits the program if --help or --version was given.
    void handleHelpAndVersion() {
        if (parser_.isSet("help") || parser_.isSet("help-all"))
            parser_.showHelp();
        if (parser_.isSet("version"))
            parser_.showVersion();
    }

    QString language() const { return parser_.value("language"); }

    void begin(MainWindow& window) const {
        for (const QString& path : parser_.positionalArguments()) {
            if (parser_.isSet("game"))
                window.openCommands().openAt(path, parser_.value("game").toUInt() - 1);
            else
                window.openCommands().open(path);
        }
        if (parser_.isSet("fen"))
            window.context().tabs.freeGamePage().document().open(
                Game(*parseFen(parser_.value("fen").toStdString())));
        if (odds())
            window.playCommands().startAtOdds(*odds());
    }

private:
    std::optional<OddsKind> odds() const { return parseOddsName(parser_.value("odds").toStdString()); }

    QCommandLineParser parser_;
    bool parsed_ = false;
};

/// Parses the command line, or prints an error and returns the exit code. It runs before QApplication is
/// created, so that help and errors need no display.
Expected<std::unique_ptr<LaunchOptions>, int> readCommandLine(int argc, char** argv) {
    const QCoreApplication console(argc, argv);
    auto launch = std::make_unique<LaunchOptions>(withoutQtOptions(QCoreApplication::arguments()));
    if (const QString errorText = launch->errorText(); !errorText.isEmpty()) {
        QTextStream(stderr) << "adoube: " << errorText << Qt::endl;
        return usageError;
    }
    launch->handleHelpAndVersion();
    return launch;
}

} // namespace
} // namespace adoube

// NOLINTNEXTLINE(bugprone-exception-escape): only an Expected read before it is checked would throw
int main(int argc, char** argv) {
    using namespace adoube;
    QCoreApplication::setApplicationName("adoube");
    QCoreApplication::setApplicationVersion(ADOUBE_VERSION);
    QGuiApplication::setDesktopFileName("org.adoube.Adoube");
    const auto launch = readCommandLine(argc, argv);
    if (!launch)
        return launch.error();

    const QApplication application(argc, argv);
    loadBundledFonts();
    const Environment environment{
        .settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
        .dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
        .cache = IndexCache::usual(),
        .language = (*launch)->language()};
    MainWindow window(environment);
    SoundPlayer speaker;
    QObject::connect(&window, &MainWindow::soundWanted, &speaker, &SoundPlayer::play);
    (*launch)->begin(window);
    window.show();
    return QApplication::exec();
}
