#pragma once

#include "play/pairing.h"
#include "game/arbiter.h"
#include "game/clock.h"

#include <QTimer>

#include <map>
#include <random>

namespace adoube {

/// One side of a game, played by an engine.
class EnginePlayer : public QObject {
    Q_OBJECT

public:
    /// `leastThought` keeps an instant reply from looking as if the board had jumped.
    EnginePlayer(Color color, const PlayerSpec& player, EngineFactory factory,
                   std::chrono::milliseconds leastThought, std::uint32_t seed);

    /// About the end of the game's main line. moveChosen() follows, unless it is interrupted.
    void think(const Game& game, const Arbiter& arbiter, const std::optional<Clock>& clock);
    void interrupt();
    /// Forgets its scores for the positions that a take-back has removed from the game.
    void forgetBeyond(const Game& game);
    FallbackEngine& fallbackEngine() { return engine_; }

    /// Whether it would take a draw that is offered, judging by its last search.
    bool acceptsDraw(const Game& game, const Arbiter& arbiter) const;
    /// Whether it would claim a draw that the laws allow it.
    bool claimsDraw(const Arbiter& arbiter) const;
    /// Whether it would now demand mate in fifty moves, if the laws allow that.
    bool demandsMate(const Game& game) const;
    /// Whether it would rather give up than make the move that it has chosen.
    bool resigns(const Game& game, const Arbiter& arbiter, const std::optional<Clock>& clock) const;

signals:
    void moveChosen(adoube::Move move);
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void deliver();
    /// In centipawns, by its latest search. None if that gave no score.
    std::optional<int> standing() const;
    bool hasLongBeenHopeless() const;
    std::chrono::milliseconds timeToTake(const History& history, const std::optional<Clock>& clock);
    /// Under draw odds or a condition, whether a draw wins for this side; else none.
    std::optional<bool> winsByDrawing(const Arbiter& arbiter) const;

    Color color_;
    std::optional<Elo> strength_;
    Style style_;
    FallbackEngine engine_;
    std::chrono::milliseconds leastThought_;
    std::mt19937 random_;
    QTimer hesitation_;
    std::optional<Move> choice_;
    std::size_t searchedPly_ = 0;
    std::map<std::size_t, std::optional<Score>> scores_; ///< by the ply that was searched
};

} // namespace adoube
