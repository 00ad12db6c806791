#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace adoube::trainer {

/// The settings of the AdamW optimiser for one training.
struct AdamSettings {
    float highestRate = 0.001F;
    float weightDecay = 0.01F;
};

/// What AdamW remembers about the derivatives of `Size` weights.
template <std::size_t Size>
struct Moments {
    std::array<float, Size> mean{};
    std::array<float, Size> variance{};
};

/// One step of the AdamW optimiser. It holds the values that all weights share in that step.
class AdamStep {
public:
    /// `step` counts from 1, and `fractionDone` runs from 0 to 1 over the whole training. The learning rate
    /// falls linearly, after a warm-up while the variance is still poorly estimated.
    AdamStep(AdamSettings settings, std::int64_t step, double fractionDone)
        : rate_(static_cast<float>(settings.highestRate * std::min(1.0, static_cast<double>(step) / 300) *
                                   (1.002 - fractionDone))),
          decay_(settings.weightDecay),
          biasCorrection_(static_cast<float>(std::sqrt(1 - std::pow(0.999, static_cast<double>(step))))) {}

    /// Moves the weights against the derivatives of the loss, and clears those.
    template <std::size_t Size>
    void apply(std::array<float, Size>& weights, std::array<float, Size>& derivatives,
               Moments<Size>& moments) const {
        const float kept = 1 - rate_ * decay_;
        const float rate = rate_ * biasCorrection_;
#pragma omp simd
        for (std::size_t i = 0; i < Size; ++i) {
            const float derivative = derivatives[i];
            derivatives[i] = 0;
            moments.mean[i] = 0.9F * moments.mean[i] + 0.1F * derivative;
            moments.variance[i] = 0.999F * moments.variance[i] + 0.001F * derivative * derivative;
            weights[i] = kept * weights[i] - rate * moments.mean[i] / std::sqrt(moments.variance[i] + 1e-8F);
        }
    }

private:
    float rate_;
    float decay_;
    float biasCorrection_;
};

/// Some weights together with their optimiser's state.
template <std::size_t Size>
struct Trainable {
    std::array<float, Size> weights{};
    Moments<Size> moments;

    void descend(std::array<float, Size>& derivatives, const AdamStep& step) {
        step.apply(weights, derivatives, moments);
    }
};

} // namespace adoube::trainer
