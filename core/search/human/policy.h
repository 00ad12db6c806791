#pragma once

#include "search/human/situation.h"

/// The policy network. Like Maia, it is trained on people's games to predict how likely a player of a given
/// rating is to choose each move.
namespace adoube::policy {

/// Too few games are rated below this, so the network treats all weaker players alike.
inline constexpr Elo weakestKnownElo{800};

/// Turns logits into probabilities that add up to one, in place. There must be at least one.
void softmax(std::span<float> logits);

/// Returns the probability of each of the legal `moves`, in their order. They add up to one, and there must
/// be at least one move.
std::vector<float> moveProbabilities(const Situation& situation, const MoveList& moves);

struct LikelyMove {
    Move move;
    float chance = 0;
};

/// Returns every legal move with its probability, the likeliest first.
std::vector<LikelyMove> likelyMoves(const Situation& situation);

/// Returns the policy's perplexity, which is roughly how many moves a player would hesitate between: 1 for an
/// obvious recapture, and ten or more in a quiet position. There must be a legal move.
double perplexityOf(const Situation& situation);

} // namespace adoube::policy
