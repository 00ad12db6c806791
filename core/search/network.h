#pragma once

#include "search/network_shape.h"

#include <string_view>
#include <vector>

namespace adoube::network {

/// These are the contents of weights.bin, which the build links in.
extern "C" const Weights adoubeEvaluationWeights;
inline const Weights& weights() {
    return adoubeEvaluationWeights;
}

/// The two inner loops of the NNUE evaluation, implemented for one instruction set. All implementations give
/// identical results.
struct Kernels {
    /// This names the instruction set, in lower case.
    std::string_view name;
    /// Sets `to` to `from` plus the `added` rows and minus the `removed` rows.
    void (*update)(Row& to, const Row& from, std::span<const Row* const> added,
                   std::span<const Row* const> removed);
    /// Applies the squared clipped ReLU to both sides' sums, and returns the dot product with the weights.
    /// The total wraps at 32 bits.
    std::int32_t (*outputSum)(const Row& ours, const Row& theirs, const OutputWeights& weights);
};

/// Returns the kernels in plain C++, which every processor can run.
const Kernels& portableKernels();
/// Returns all the kernels that this processor can run, from the fastest to the portable ones.
const std::vector<Kernels>& availableKernels();
inline const Kernels& fastestKernels() {
    return availableKernels().front();
}

} // namespace adoube::network
