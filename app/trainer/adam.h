#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace adoube::trainer {

/// One step of AdamW, the same for every parameter.
class AdamStep {
public:
    /// The rate falls along half a cosine. The first steps are short, while the variance is still unknown.
    AdamStep(std::int64_t step, double shareDone)
        : unbiased_(static_cast<float>(std::sqrt(1 - std::pow(0.999, static_cast<double>(step))))) {
        constexpr double highest = 0.003;
        constexpr double lowest = 0.00001;
        const double warmth = std::fmin(1.0, static_cast<double>(step) / 300);
        rate_ = static_cast<float>(
            warmth * (lowest + (highest - lowest) * (1 + std::cos(std::numbers::pi * shareDone)) / 2));
    }

    /// Returns the new weight.
    float apply(float weight, float slope, float& momentum, float& variance) const {
        constexpr float decay = 0.05F;
        momentum = 0.9F * momentum + 0.1F * slope;
        variance = 0.999F * variance + 0.001F * slope * slope;
        return weight - rate_ * (unbiased_ * momentum / (std::sqrt(variance) + 1e-5F) + decay * weight);
    }

private:
    float unbiased_;
    float rate_ = 0;
};

} // namespace adoube::trainer
