#pragma once

#include "search/network_shape.h"

namespace adoube::network {

using Weights = Parameters<std::int16_t>;
using Row = Weights::Layer;

/// Those of weights.bin.
const Weights& weights();

/// The two loops in which the evaluation spends its time. Every set gives the very same numbers.
struct Kernels {
    /// `to` becomes `from` plus some rows and minus others.
    void (*update)(Row& to, const Row& from, std::span<const Row* const> added,
                   std::span<const Row* const> removed);
    /// The sum over the units of the clipped value, squared, times its weight. It wraps at 32 bits.
    std::int32_t (*weigh)(const Row& sums, const Row& outputWeights);
};

const Kernels& portableKernels();
/// Null where the processor lacks AVX2.
const Kernels* avx2Kernels();
const Kernels& fastestKernels();

} // namespace adoube::network
