#pragma once

#include "search/human/policy.h"
#include "trainer/choices.h"

#include <QByteArray>

namespace adoube::trainer {

/// Fits the model of people's moves, by making the move that was played more likely. It is too large for the
/// stack.
class HabitFit {
public:
    struct Quality {
        double surprise = 0; ///< the mean of minus the logarithm of the played move's chance
        double hits = 0;     ///< the share of played moves that it ranks first
    };

    HabitFit();

    /// Pass `epoch` of `epochs`, counted from 0.
    void runEpoch(std::vector<Choice>& choices, int epoch, int epochs);
    Quality qualityOn(std::span<const Choice> choices) const;
    /// As habits.bin.
    QByteArray exported() const;

private:
    policy::Model model_{};
    policy::Model gradient_{};
    policy::Model momentum_{};
    policy::Model variance_{};
    std::int64_t steps_ = 0;
};

} // namespace adoube::trainer
