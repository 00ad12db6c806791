#pragma once

#include "commands/commands.h"

namespace adoube {

/// Starting, resuming and conducting games.
class PlayCommands : public Commands {
    Q_OBJECT

public:
    explicit PlayCommands(const Shell& shell);

    /// At once, with the computer giving the odds.
    void startAtOdds(OddsKind kind);
    /// Asks who plays. `start` is a game without moves.
    void askToPlayFrom(const Game& start);

private:
    void bindConduct();
    void bindClubLaws();
    void showLadder();
    void pointOutSetting();
    void ask(NewGameChoice choice, const std::optional<Game>& givenStart);
    void start(Game game, const Pairing& pairing);
    void playFromHere();
    void rematch();
    void confirmResignation();
};

} // namespace adoube
