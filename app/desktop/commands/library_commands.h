#pragma once

#include "commands/commands.h"

namespace adoube {

/// Searching, exploring and exporting the games of a file.
class LibraryCommands : public Commands {
    Q_OBJECT

public:
    explicit LibraryCommands(const Shell& shell);

private:
    void browse(const Query& query, Scope scope = Scope::AllGames);
    void chooseReference();
    void exportGames();
    static void writeExport(GamePage& source, const GameFile& file, const std::vector<std::size_t>& chosen,
                            const QString& path);
};

} // namespace adoube
