#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace adoube::trainer {

/// One step of the AdamW optimiser. It holds the values that all parameters share in that step.
class AdamStep {
public:
    /// `step` counts from 1, and `fractionDone` runs from 0 to 1 over the whole training. The learning rate
    /// follows a cosine decay, with a linear warm-up while the variance is still poorly estimated.
    AdamStep(std::int64_t step, double fractionDone)
        : biasCorrection_(static_cast<float>(std::sqrt(1 - std::pow(0.999, static_cast<double>(step))))) {
        constexpr double highest = 0.003;
        constexpr double lowest = 0.00001;
        const double warmup = std::fmin(1.0, static_cast<double>(step) / 300);
        rate_ = static_cast<float>(
            warmup * (lowest + (highest - lowest) * (1 + std::cos(std::numbers::pi * fractionDone)) / 2));
    }

    /// Returns the new weight, given the derivative of the loss with respect to it. Updates that weight's
    /// `momentum` and `variance`.
    float apply(float weight, float derivative, float& momentum, float& variance) const {
        constexpr float decay = 0.05F;
        momentum = 0.9F * momentum + 0.1F * derivative;
        variance = 0.999F * variance + 0.001F * derivative * derivative;
        return weight - rate_ * (biasCorrection_ * momentum / (std::sqrt(variance) + 1e-5F) + decay * weight);
    }

private:
    float biasCorrection_;
    float rate_ = 0;
};

} // namespace adoube::trainer
