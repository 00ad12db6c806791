#include "engines/engine_finder.h"

#include <QDir>
#include <QStandardPaths>

namespace adoube {

namespace {

/// Returns the folders in which a system's package managers put programs, but which may not be on PATH.
QStringList programFolders() {
#ifdef Q_OS_WIN
    return {qEnvironmentVariable("LOCALAPPDATA") + "/Microsoft/WinGet/Links",
            QDir::homePath() + "/scoop/shims"};
#elif defined(Q_OS_MACOS)
    return {"/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"};
#else
    return {"/usr/games", "/usr/local/games"};
#endif
}

/// Returns the folders into which users unpack the engines that they download.
QStringList unpackingFolders() {
    QStringList folders{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/engines"};
#ifdef Q_OS_WIN
    for (const char* variable : {"ProgramFiles", "ProgramFiles(x86)"})
        folders << qEnvironmentVariable(variable) << qEnvironmentVariable(variable) + "/Arena/Engines";
    folders << qEnvironmentVariable("LOCALAPPDATA") + "/Programs";
#endif
    return folders;
}

} // namespace

QString findProgram(const QString& name) {
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, programFolders()) : onPath;
}

QString findUnpackedProgram(const QString& name, const QString& folder) {
    const QFileInfoList entries =
        QDir(folder).entryInfoList({name + '*'}, QDir::AllEntries, QDir::Name | QDir::Reversed);
    for (const QFileInfo& entry : entries) {
        if (entry.isFile() && entry.isExecutable())
            return entry.filePath();
        const QFileInfoList inside =
            QDir(entry.filePath()).entryInfoList({name + '*'}, QDir::Files | QDir::Executable);
        if (entry.isDir() && !inside.isEmpty())
            return inside.front().filePath();
    }
    return {};
}

std::vector<EngineSpec> findEngines() {
    const std::vector<EngineSpec> known{
        {"Stockfish", {"stockfish"}},
        {"Ethereal", {"ethereal-chess"}},
        {"Leela Chess Zero", {"lc0"}},
        {"Berserk", {"berserk"}},
        {"Fairy-Stockfish", {"fairy-stockfish"}},
        {"Glaurung", {"glaurung"}},
        {"Toga II", {"toga2"}},
        {"Fruit", {"fruit"}},
        {"GNU Chess", {"gnuchess", {"--uci"}}},
    };
    std::vector<EngineSpec> found;
    for (EngineSpec spec : known) {
        const QString name = spec.command.program;
        spec.command.program = findProgram(name);
        for (const QString& folder : unpackingFolders()) {
            // Only Debian adds "-chess" to Ethereal's name.
            if (spec.command.program.isEmpty())
                spec.command.program = findUnpackedProgram(QString(name).remove("-chess"), folder);
        }
        if (!spec.isBuiltIn())
            found.push_back(std::move(spec));
    }
    return found;
}

} // namespace adoube
