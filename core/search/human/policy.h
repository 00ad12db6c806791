#pragma once

#include "search/human/features.h"

/// The policy network. Like Maia, it is trained on people's games to predict how likely a player of a given
/// rating is to choose each move. It has one hidden layer and does no search.
namespace adoube::policy {

inline constexpr std::size_t hiddenSize = 48;
inline constexpr std::size_t parameterCount = (featureCount + 1) * hiddenSize;
/// Each weight is multiplied by this to give the integer in policy.bin.
inline constexpr int weightScale = 2048;

/// One number for each hidden unit.
using HiddenLayer = std::array<float, hiddenSize>;

/// The policy network's weights, in the order of policy.bin.
struct Model {
    std::array<HiddenLayer, featureCount> inputWeights;
    HiddenLayer output;
};

/// Adds the input weights of the active features to the hidden layer's sums.
inline void addFeatures(HiddenLayer& sums, const Model& model, std::span<const std::uint16_t> features) {
    for (const std::size_t feature : features) {
        for (std::size_t i = 0; i < hiddenSize; ++i)
            sums[i] += model.inputWeights[feature][i];
    }
}

/// Returns a move's logit: the hidden layer's sums after ReLU, weighted by the output layer.
inline float logitOf(const HiddenLayer& sums, const Model& model) {
    float logit = 0;
    for (std::size_t i = 0; i < hiddenSize; ++i)
        logit += std::max(sums[i], 0.0F) * model.output[i];
    return logit;
}

/// Turns logits into probabilities that add up to one, in place. There must be at least one.
void softmax(std::span<float> logits);

/// Returns the probability of each of the legal `moves`, in their order. They add up to one, and there must
/// be at least one move.
std::vector<float> moveProbabilities(const Situation& situation, const MoveList& moves);

/// Returns the policy's perplexity, which is roughly how many moves a player would hesitate between: 1 for an
/// obvious recapture, and ten or more in a quiet position. There must be a legal move.
double perplexityOf(const Situation& situation);

} // namespace adoube::policy
