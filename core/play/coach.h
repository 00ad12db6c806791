#pragma once

#include "engines/fallback_engine.h"
#include "play/player.h"
#include "review/clue.h"
#include "review/review.h"

namespace adoube {

/// Stands in front of the computer's Player, and checks each of the person's moves before it passes the
/// request on. After a blunder it holds the game, until the person takes the move back or plays on. It is
/// used on the main thread, and the computer's player must outlive it.
class Coach : public Player {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Idle,
        Checking,   ///< It is judging the person's move.
        Asking,     ///< The person is to find the reply that punishes the move.
        Judging,    ///< It is judging such a guess.
        Explaining, ///< The person may try again, or play on.
    };

    /// What the coach has stopped the game for.
    struct Stop {
        Explanation explanation;
        Move better;
        Clue clue; ///< It leads to the reply if the error allows something, and otherwise to the better move.
        std::optional<Move> guess; ///< The person's latest guess at the reply.
        bool isFound = false;      ///< Whether that guess was right.
    };

    Coach(Player& computer, const EngineFactory& engines);

    Phase phase() const { return phase_; }
    /// None unless the game is being held.
    const std::optional<Stop>& stop() const { return stop_; }
    /// These two act only in the Asking phase.
    void guess(Move reply);
    void reveal();
    /// Lets the computer answer the move after all.
    void playOn();

    /// The computer's clock does not run while the coach has the turn.
    bool isReady() const override { return phase_ == Phase::Idle && computer_.isReady(); }
    void requestMove(const GameState& state) override;
    void cancelRequest() override;
    void noteTakeBack(const Game& game) override { computer_.noteTakeBack(game); }
    void considerDraw(const GameState& state) override { computer_.considerDraw(state); }
    bool claimsDraw(const Arbiter& arbiter) const override { return computer_.claimsDraw(arbiter); }

signals:
    void changed();

private:
    void search(NodeId id);
    void take();
    void judgeMove();
    void judgeGuess(const Score& score);
    void enter(Phase phase);

    Player& computer_;
    FallbackEngine engine_;
    /// The state of the request that is being held. The LiveGame's members outlive it.
    std::optional<GameState> state_;
    Game game_;
    std::vector<PositionEval>
        evals_; ///< The evaluations after the move and before it, as far as they are known.
    PositionEval latest_;
    Phase phase_ = Phase::Idle;
    std::optional<Stop> stop_;
    std::optional<NodeId>
        passed_; ///< The move that has last been let through, which a pause must not bring up again.
};

} // namespace adoube
