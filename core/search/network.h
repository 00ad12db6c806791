#pragma once

#include "search/network_shape.h"

namespace adoube::network {

/// The quantised weights of the evaluation network.
using Weights = Parameters<std::int16_t>;
/// One 16-bit number for each hidden unit: a row of weights, or an accumulator's sums.
using Row = Weights::Layer;

/// Returns the weights from weights.bin, which are unpacked on first use.
const Weights& weights();

/// The two inner loops of the NNUE evaluation, implemented for one instruction set. All implementations give
/// identical results.
struct Kernels {
    /// Sets `to` to `from` plus the `added` rows and minus the `removed` rows.
    void (*update)(Row& to, const Row& from, std::span<const Row* const> added,
                   std::span<const Row* const> removed);
    /// Applies the squared clipped ReLU to `sums`, and returns the dot product with the weights. The total
    /// wraps at 32 bits.
    std::int32_t (*outputSum)(const Row& sums, const Row& outputWeights);
};

const Kernels& portableKernels();
/// Returns null if the processor or the build lacks AVX2.
const Kernels* avx2Kernels();
/// Returns the fastest kernels that this processor can run.
const Kernels& fastestKernels();

} // namespace adoube::network
