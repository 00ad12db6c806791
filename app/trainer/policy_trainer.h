#pragma once

#include "search/human/policy_network.h"
#include "trainer/adam.h"
#include "trainer/choices.h"

#include <memory>

namespace adoube::trainer {

/// A played move with the values of all the moves, which take too long to compute in every epoch.
struct PolicyExample {
    Choice choice;
    std::vector<policy::MoveValue> values;
};

/// Computes the values on the global thread pool. A choice without an alternative is left out.
std::vector<PolicyExample> examplesOf(const std::vector<Choice>& choices);

/// Trains the policy network to predict the moves that people played, by minimising cross-entropy. It holds
/// only plain numbers, so a checkpoint is a copy of its bytes. It is too large for the stack.
class PolicyTrainer {
public:
    /// How well the network predicts a set of played moves.
    struct Metrics {
        /// This is the mean of minus the natural logarithm of the played move's probability.
        double crossEntropy = 0;
        /// This is the fraction of the played moves that the network ranks first.
        double accuracy = 0;
    };

    PolicyTrainer();

    /// Trains on each example once, in random order. The learning rate follows the share of `epochs` that is
    /// done.
    void runEpoch(std::span<const PolicyExample> examples, int epochs);
    int epochsDone() const { return epochsDone_; }
    Metrics metricsOn(std::span<const PolicyExample> examples) const;
    /// Returns the contents of policy.bin for the current weights.
    std::unique_ptr<policy::StoredWeights> quantised() const;

private:
    policy::Model model_{};
    policy::Model gradient_{};
    std::array<Moments<policy::hiddenSize>, policy::Model::rowCount> moments_;
    std::int64_t steps_ = 0;
    int epochsDone_ = 0;
};

} // namespace adoube::trainer
