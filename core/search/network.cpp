#include "search/network.h"

#include "search/packed_weights.h"

#include <algorithm>

namespace adoube::network {
namespace {

struct UnpackedWeights : Weights {
    UnpackedWeights() : Weights() {
        std::size_t index = 0;
        forEachRow([&](std::span<std::int16_t> row, int /*scale*/) {
            for (std::int16_t& weight : row)
                weight = weightAt(evaluationWords(), index++);
        });
    }
};

void updatePortably(Row& to, const Row& from, std::span<const Row* const> added,
                    std::span<const Row* const> removed) {
    Row sums = from;
    for (const Row* row : added)
        std::ranges::transform(sums, *row, sums.begin(),
                               [](int sum, int weight) { return static_cast<std::int16_t>(sum + weight); });
    for (const Row* row : removed)
        std::ranges::transform(sums, *row, sums.begin(),
                               [](int sum, int weight) { return static_cast<std::int16_t>(sum - weight); });
    to = sums;
}

std::int32_t outputSumPortably(const Row& sums, const Row& outputWeights) {
    std::uint32_t total = 0;
    for (std::size_t i = 0; i < hiddenCount; ++i) {
        const std::int16_t clipped = std::clamp<std::int16_t>(sums[i], 0, hiddenScale);
        total += static_cast<std::uint32_t>(static_cast<std::int16_t>(clipped * outputWeights[i]) * clipped);
    }
    return static_cast<std::int32_t>(total);
}

} // namespace

const Weights& weights() {
    static const UnpackedWeights unpacked;
    return unpacked;
}

const Kernels& portableKernels() {
    static constexpr Kernels kernels{updatePortably, outputSumPortably};
    return kernels;
}

const Kernels& fastestKernels() {
    static const Kernels& fastest = avx2Kernels() ? *avx2Kernels() : portableKernels();
    return fastest;
}

} // namespace adoube::network
