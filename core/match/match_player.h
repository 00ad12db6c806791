#pragma once

#include "play/engine_player.h"

namespace adoube {

/// An engine in a match. Unlike an EnginePlayer it never pauses or resigns, claims every draw, and has no
/// other engine to fall back on. A MatchTable owns it, and keeps it from game to game.
class MatchPlayer : public Player {
    Q_OBJECT

public:
    /// `spec` must name an engine. If `nodes` is set, each search is limited to that many nodes.
    MatchPlayer(PlayerSpec spec, std::optional<std::uint64_t> nodes, const EngineFactory& factory);

    /// Starts the engine and clears its hash table before a game, so that the time for this is not charged to
    /// its clock. It ends in warmedUp() or failed().
    void warmUp();
    /// The engine's score for its last move, if it gave one.
    const std::optional<Score>& score() const { return score_; }

    void requestMove(const GameState& state) override;
    void cancelRequest() override { engine_->cancel(); }
    bool claimsDraw(const Arbiter& /*arbiter*/) const override { return true; }

signals:
    void warmedUp();

private:
    PlayerSpec spec_;
    std::optional<std::uint64_t> nodes_;
    std::unique_ptr<Engine> engine_;
    std::optional<RequestId> warmUpRequest_;
    std::optional<Score> score_;
};

} // namespace adoube
