#pragma once

#include "search/human/policy.h"
#include "trainer/choices.h"

#include <QByteArray>

namespace adoube::trainer {

/// Trains the policy network to predict the moves that people played, by minimising cross-entropy. The object
/// is too large for the stack.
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

    /// Shuffles `choices` and trains on each of them once. `epoch` counts from 0, and sets the learning rate
    /// together with the total number of `epochs`.
    void runEpoch(std::vector<Choice>& choices, int epoch, int epochs);
    Metrics metricsOn(std::span<const Choice> choices) const;
    /// Returns the contents of policy.bin for the current weights.
    QByteArray exported() const;

private:
    policy::Model model_{};
    policy::Model gradient_{};
    policy::Model momentum_{};
    policy::Model variance_{};
    std::int64_t steps_ = 0;
};

} // namespace adoube::trainer
