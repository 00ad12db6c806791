#pragma once

#include "play/pairing.h"
#include "play/play_services.h"
#include "play/player.h"

#include <QTimer>

#include <map>

namespace adoube {

/// Makes the search request for a player's move at the end of the main line. It has a time limit only if
/// there is a clock.
SearchRequest moveRequestFor(const PlayerSpec& player, const GameState& state);

/// An engine as a person's opponent. It pauses before it moves, answers offers of a draw, may resign a
/// hopeless game if its strength is limited, and falls back on the built-in engine if its own fails.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    EnginePlayer(Color color, PlayerSpec spec, const PlayServices& services);

    FallbackEngine& fallbackEngine() { return engine_; }

    bool isReady() const override { return !engine_.isStarting(); }
    void requestMove(const GameState& state) override;
    void cancelRequest() override;
    void noteTakeBack(const Game& game) override;
    void considerDraw(const GameState& state) override;
    bool claimsDraw(const Arbiter& arbiter) const override;

private:
    /// Says what the engine may do besides moving in this position. Its scores then decide whether it does.
    struct Options {
        bool mayResign = false;
        bool mayDemandMate = false;
    };

    Options optionsIn(const GameState& state) const;
    /// Answers the request, once the move has been chosen and the pause is over.
    void answer();
    /// The score of the latest search in centipawns, from this side's point of view. None if it gave none.
    std::optional<int> latestScore() const;
    bool hasLongBeenHopeless() const;
    bool acceptsDraw(const GameState& state) const;
    /// Returns the least time to wait before answering. The search runs during the wait.
    std::chrono::milliseconds pauseFor(const SearchRequest& request);
    /// Returns true if a draw wins for this side and false if it loses, as under draw odds or a mating
    /// condition. Returns none if it counts as a draw.
    std::optional<bool> winsByDrawing(const Arbiter& arbiter) const;

    Color color_;
    PlayerSpec spec_;
    FallbackEngine engine_;
    std::chrono::milliseconds leastThought_;
    std::mt19937 random_;
    QTimer pause_;
    Options options_;
    std::optional<Move> chosenMove_;
    std::size_t searchedPly_ = 0;
    std::map<std::size_t, std::optional<Score>> scores_; ///< The key is the ply that was searched.
};

} // namespace adoube
