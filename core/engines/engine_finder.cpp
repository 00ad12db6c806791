#include "engines/engine_finder.h"

#include <QStandardPaths>

namespace adoube {

QString findProgram(const QString& name) {
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/games", "/usr/local/games"})
                            : onPath;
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
        spec.command.program = findProgram(spec.command.program);
        if (!spec.isBuiltIn())
            found.push_back(std::move(spec));
    }
    return found;
}

} // namespace adoube
