#pragma once

#include "game/odds.h"

namespace adoube {

/// The laws of one game: those of chess, and what its odds add.
class Arbiter {
public:
    explicit Arbiter(const Game& game);

    const std::optional<Odds>& odds() const { return odds_; }

    /// Whether the move from this node is part of a head start of several moves.
    bool isFreeMove(const Game& game, NodeId id) const;
    /// Whether the giver must pass here, because the receiver has free moves left.
    bool mustPass(const Game& game, NodeId id) const;
    MoveList allowedMoves(const Game& game, NodeId id) const;
    /// The free move that the old books recommend here.
    Move customaryFreeMove(const Game& game, NodeId id) const;

    /// Under draw odds a draw is the receiver's win.
    Outcome judge(Outcome outcome) const;

private:
    std::optional<Odds> odds_;
    std::size_t freePlies_ = 0;
};

} // namespace adoube
