#pragma once

#include "actions/menus.h"
#include "commands/commands.h"

namespace adoube {

/// The commands that go to another move, game or tab, flip the board, fold variations, and describe the game
/// in words for a screen reader.
class ViewCommands : public Commands {
    Q_OBJECT

public:
    ViewCommands(const CommandContext& context, const Menus& menus);

private:
    /// Fills the menu that opens and closes panels, and adds a button for it to the row of tabs.
    void offerPanels(QMenu& menu);
    void bindStepping();
    void bindReading();
    /// Goes to the next tab for 1, or the previous one for -1, wrapping round at either end.
    void cycleTabs(int places);
    /// Posts the text as a notice, which a screen reader then speaks.
    void announce(const QString& text);
};

} // namespace adoube
