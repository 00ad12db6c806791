#pragma once

#include "game/laws.h"
#include "game/odds.h"

namespace adoube {

/// The laws of one game: those of chess, and what its odds and its tags add.
class Arbiter {
public:
    explicit Arbiter(const Game& game);

    const std::optional<Odds>& odds() const { return odds_; }
    const Laws& laws() const { return laws_; }
    /// Of the odds, or else of the condition.
    std::optional<Color> giver() const;

    /// Whether the move from this node is part of a head start of several moves.
    bool isFreeMove(const Game& game, NodeId id) const;
    /// Whether the giver must pass here, because the receiver has free moves left.
    bool mustPass(const Game& game, NodeId id) const;
    MoveList allowedMoves(const Game& game, NodeId id) const;
    /// A pass that must be made, or the free move that the old books recommend. None elsewhere.
    std::optional<Move> customaryMove(const Game& game, NodeId id) const;

    /// The ending that needs no claim, already judged.
    std::optional<Outcome> outcomeAt(const Game& game, NodeId id) const;
    /// Fifty moves cannot be claimed under a condition, nor under the club laws, which have a demand instead.
    std::vector<EndReason> claimableDraws(const History& history) const;
    /// At the end of the main line.
    bool mayDemandMate(const Game& game, Color side) const;
    /// Under draw odds or a condition, a draw is the receiver's win.
    Outcome judge(Outcome outcome) const;

private:
    std::optional<Odds> odds_;
    Laws laws_;
    std::size_t freePlies_ = 0;
};

} // namespace adoube
