#pragma once

#include "commands/commands.h"
#include "places/game_start_card.h"

namespace adoube {

class NewGamePage;

/// The commands that start a game, and those used during one, such as Take back, Offer a draw and Resign.
class PlayCommands : public Commands {
    Q_OBJECT

public:
    explicit PlayCommands(const CommandContext& context);

    /// Starts a game at once. The built-in engine gives these odds, at the level last chosen.
    void startAtOdds(OddsKind kind);
    /// Starts an ordinary game at once, against the computer as it was last set up. Given a first move, the
    /// user has White and makes that move.
    void playComputer(std::optional<Move> firstMove = std::nullopt);
    void startDrill(Drill drill);

    /// Starts a game at once, in which the user has the side to move against the built-in engine.
    void playFrom(const Game& start, Level level);
    /// Shows the new-game page for a game that begins at the position of `start`, which is a game without
    /// moves.
    void askToPlayFrom(const Game& start);
    /// Shows the new-game page with that kind of game chosen.
    void askToPlay(GameStart start);

signals:
    /// The user wants to challenge the opponent of the finished online game again.
    void onlineRematchWanted(adoube::RemotePlayer* opponent);

private:
    void bindInGameCommands();
    /// Binds the commands that exist only under the old club laws, such as saying "j'adoube".
    void bindClubLaws();
    void showLadder();
    void playLadder(const LadderStep& step);
    /// Follows a finished game with the next one on the ladder, or else with the suggested challenge.
    void playNextChallenge();
    /// Rules on the user's claim that the board was set up wrongly. If the claim is right and in time, the
    /// game restarts from the correct position.
    void claimSetupError();
    /// Shows the new-game page filled in with `choice`.
    NewGamePage& ask(NewGameChoice choice, const std::optional<Game>& givenStart);
    /// Returns the players and clocks of `choice`, with the user playing that colour.
    Pairing pairingOf(const NewGameChoice& choice, Color mine) const;
    /// Whether the current tab holds only a game that has ended. That is in My games already, so the next
    /// game may take the tab.
    bool showsUntouchedFinishedGame() const;
    void start(Game game, const Pairing& pairing);
    void playFromHere();
    void rematch();
    void confirmResignation();
};

} // namespace adoube
