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
    /// Shows the new-game dialog for a game that begins at the position of `start`, which is a game without
    /// moves.
    void askToPlayFrom(const Game& start);

private:
    void bindInGameCommands();
    /// Binds the commands that exist only under the old club laws, such as saying "j'adoube".
    void bindClubLaws();
    /// Shows the ladder, a series of games in which the odds shrink as the user wins, and starts its next
    /// game if the user accepts.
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
