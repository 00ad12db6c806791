#include "engines/engine_finder.h"

#include <QStandardPaths>

namespace adoube {

std::optional<EngineCommand> findStockfish() {
    QString program = QStandardPaths::findExecutable("stockfish");
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("stockfish", {"/usr/games", "/usr/local/games"});
    if (program.isEmpty())
        return std::nullopt;
    return EngineCommand{.program = program};
}

} // namespace adoube
