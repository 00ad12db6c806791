#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands that search and export the games of a file, and open the opening explorer.
class LibraryCommands : public Commands {
    Q_OBJECT

public:
    explicit LibraryCommands(const CommandContext& context);

private:
    /// Applies this search and shows its results in the game browser.
    void browse(const Query& query, Scope scope = Scope::AllGames);
    /// Asks for the file of games that the opening explorer uses as its reference.
    void chooseReference();
    void exportGames();
    /// Writes the games with the `chosen` indexes to `path` in the background, and reports the result on
    /// `source`.
    static void writeExport(GamePage& source, const GameFile& file, const std::vector<std::size_t>& chosen,
                            const QString& path);
};

} // namespace adoube
