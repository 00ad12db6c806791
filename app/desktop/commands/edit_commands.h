#pragma once

#include "commands/commands.h"

namespace adoube {

/// Annotating a game and arranging the games of a file.
class EditCommands : public Commands {
    Q_OBJECT

public:
    explicit EditCommands(const Shell& shell);

private:
    void bindAnnotating();
    void bindArranging();
    void editTags();
    bool canAnnotate() const;
    /// While the search page hides the board, an edit would go to another game than the one that is seen.
    bool isAtBoard() const;
};

} // namespace adoube
