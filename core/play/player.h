#pragma once

#include "game/arbiter.h"
#include "game/clock.h"
#include "uci/engine_fault.h"

#include <QObject>

namespace adoube {

/// What a player is shown of a game. It is valid only during the call that it is passed to.
struct GameState {
    const Game& game;
    const Arbiter& arbiter;
    const std::optional<Clock>& clock; ///< None in a game without clocks.
};

/// One side of a LiveGame: a person or an engine. The game asks it for a move, and it answers later with a
/// signal. Whoever creates the game owns its players, on the main thread.
class Player : public QObject {
    Q_OBJECT

public:
    /// Whether this is a person at this computer, who may take moves back and use the buttons.
    virtual bool isHuman() const { return false; }
    /// Whether its clock may run. An engine that is still loading is not ready.
    virtual bool isReady() const { return true; }

    /// Asks for a move at the end of the main line. The answer is moveChosen(), resigned() or failed(), and
    /// never comes during this call.
    virtual void requestMove(const GameState& state) = 0;
    /// Withdraws the request for a move, which is then not answered.
    virtual void cancelRequest() = 0;
    /// Tells the player that moves have been taken back from the end of the game.
    virtual void noteTakeBack(const Game& /*game*/) {}
    /// Tells the player that the opponent offers a draw. It may answer at once, later or never.
    virtual void considerDraw(const GameState& /*state*/) {}
    /// Whether it claims a draw by repetition or by fifty moves as soon as it can.
    virtual bool claimsDraw(const Arbiter& /*arbiter*/) const { return false; }

signals:
    void moveChosen(adoube::Move move);
    void resigned();
    /// The player cannot go on. The owner of the game decides what follows.
    void failed(adoube::EngineFault fault);
    void drawAccepted();
    void drawDeclined();
    /// The player demands that the opponent give mate within fifty moves, as the old club laws allow.
    /// moveChosen() follows.
    void mateDemanded();
    /// isReady() has changed.
    void readinessChanged();
};

/// A person at this computer, whose moves come from the board or the keyboard.
class HumanPlayer : public Player {
    Q_OBJECT

public:
    bool isHuman() const override { return true; }
    void requestMove(const GameState& /*state*/) override { isAsked_ = true; }
    void cancelRequest() override { isAsked_ = false; }

    /// Passes on the person's move. It is ignored unless a move has been requested.
    void enterMove(Move move) {
        if (isAsked_)
            emit moveChosen(move);
    }

private:
    bool isAsked_ = false;
};

} // namespace adoube
