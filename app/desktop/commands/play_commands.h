#pragma once

#include "commands/commands.h"

namespace adoube {

/// The commands that start a game, and those used during one, such as Take back, Offer a draw and Resign.
class PlayCommands : public Commands {
    Q_OBJECT

public:
    explicit PlayCommands(const CommandContext& context);

    /// Starts a game without showing a dialog. The built-in engine gives these odds, at the level last
    /// chosen.
    void startAtOdds(OddsKind kind);
    /// Shows the new-game dialog for a game from a fixed position. `start` is a game without moves.
    void askToPlayFrom(const Game& start);

private:
    void bindInGameCommands();
    void bindClubLaws();
    void showLadder();
    /// Rules on the user's claim that the board was set up wrongly. If the claim is right and in time, the
    /// game restarts from the correct position.
    void claimSetupError();
    /// Shows the new-game dialog filled in with `choice`, and starts the game if the user accepts.
    void ask(NewGameChoice choice, const std::optional<Game>& givenStart);
    void start(Game game, const Pairing& pairing);
    void playFromHere();
    void rematch();
    void confirmResignation();
};

} // namespace adoube
