#pragma once

#include "game/laws.h"
#include "game/odds.h"

namespace adoube {

/// Decides which moves are allowed in a game and when it is over, under the rules of chess together with the
/// game's odds and Laws. The "giver" is the side that gives the odds, and the "receiver" is the other. The
/// arbiter reads the odds and laws when it is made, and does not keep the game: pass the same game to each
/// call.
class Arbiter {
public:
    explicit Arbiter(const Game& game);

    const std::optional<Odds>& odds() const { return odds_; }
    const Laws& laws() const { return laws_; }
    /// The side that gives the odds or, without odds, the condition. None if the game has neither.
    std::optional<Color> giver() const;

    /// Returns whether the move from this node is one of the receiver's moves in a head start of several
    /// moves. Such a move must stay in the receiver's half of the board.
    bool isFreeMove(const Game& game, NodeId id) const;
    /// Whether the giver must pass here, because the receiver has free moves left.
    bool mustPass(const Game& game, NodeId id) const;
    /// The legal moves from this node that the head start and the house rules allow. Empty if the giver must
    /// pass.
    MoveList allowedMoves(const Game& game, NodeId id) const;
    /// The move to play without thinking during a head start: the giver's forced pass, or the free move that
    /// old books recommend. None outside a head start.
    std::optional<Move> customaryMove(const Game& game, NodeId id) const;

    /// The outcome if the game is over at this node without a claim, with judge() already applied. None if
    /// the game goes on.
    std::optional<Outcome> outcomeAt(const Game& game, NodeId id) const;
    /// The draws that may be claimed. The fifty-move rule does not apply under a condition, nor under the
    /// club laws, which have a Demand instead.
    std::vector<EndReason> claimableDraws(const History& history) const;
    /// Whether `side` may make a Demand at the end of the main line.
    bool mayDemandMate(const Game& game, Color side) const;
    /// Turns a draw into a win for the receiver under draw odds or a condition. Other outcomes are unchanged.
    Outcome judge(Outcome outcome) const;

private:
    std::optional<Odds> odds_;
    Laws laws_;
    std::size_t freePlies_ = 0; ///< The plies of a head start of several moves, including passes, or 0.
};

} // namespace adoube
