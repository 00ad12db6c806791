#pragma once

#include "chaturanga/game.h"
#include "workspace/workspace_services.h"

#include <QTimer>
#include <stop_token>

namespace adoube {

/// All that a tab of four-handed chaturanga holds, apart from its widgets: the game, the turn that is shown,
/// and while the game is played its computer players and its recovery file. A finished game goes to MyGames.
/// It is used on the main thread.
class FourHandedSession : public QObject {
    Q_OBJECT

public:
    explicit FourHandedSession(WorkspaceServices services);

    /// Leaves an unfinished game in its recovery file, to be resumed.
    ~FourHandedSession() override;

    /// Shows a game from its start, for replay. Either this or play() is called, and only once.
    void show(chaturanga::Game game);

    /// Plays on from the end of the game. `slot` is its recovery file, which need not exist yet.
    void play(chaturanga::Game game, RecoveryStore::Slot slot);

    const chaturanga::Game& game() const { return game_; }

    /// The recovery file of a game that is being played or was played here.
    const std::optional<RecoveryStore::Slot>& slot() const { return slot_; }

    /// The number of turns that lead to the position that is shown.
    std::size_t cursor() const { return cursor_; }
    void goTo(std::size_t turns);
    const chaturanga::Position& position() const { return game_.positionAt(cursor_); }
    bool isAtEnd() const { return cursor_ == game_.length(); }

    bool isLive() const { return isLive_; }
    bool isPaused() const { return isPaused_; }
    void setPaused(bool isPaused);

    /// Whether a person has a move to make. A throw that cannot be used is passed for them.
    bool awaitsPerson() const;

    /// The moves that the user may enter in the position that is shown.
    std::vector<chaturanga::Move> allowedMoves() const;

    /// Plays the move if it is one of allowedMoves().
    void enterMove(chaturanga::Move move);

    bool canTakeBack() const { return takeBackTarget().has_value(); }

    /// Goes back to before the last move that a person made.
    void takeBack();

    /// Starts looking for a good move for the person to move.
    void requestHint();
    const std::optional<chaturanga::Move>& hint() const { return hint_; }

    /// The army of the person who moves next. None if only computers play.
    std::optional<chaturanga::Army> actingPerson() const;

    void resign(chaturanga::Team loser);

signals:
    /// Anything that the functions above report may have changed.
    void changed();

    /// A turn has been added to the game.
    void turnPlayed();

    /// The game has ended here, and has been handed to MyGames.
    void finished();

private:
    std::optional<std::size_t> takeBackTarget() const;
    void record(const chaturanga::Turn& turn);
    void beginTurn();

    /// Stops the computer's search and its pause, and drops the hint.
    void halt();

    /// Searches in the background, and calls `done` unless halt() comes first.
    void think(chaturanga::Strength strength, const std::function<void(const chaturanga::Turn&)>& done);

    /// Plays the computer's turn, once it has been chosen and the pause is over.
    void playChosenTurn();

    WorkspaceServices services_;
    std::mt19937 random_;
    chaturanga::Game game_;
    std::optional<RecoveryStore::Slot> slot_;
    std::size_t cursor_ = 0;
    bool isLive_ = false;
    bool isPaused_ = false;
    bool hasRecoveryFile_ = false;
    std::stop_source thinking_;
    QTimer pause_;
    std::optional<chaturanga::Turn> chosenTurn_;
    std::optional<chaturanga::Move> hint_;
};

} // namespace adoube
