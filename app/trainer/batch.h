#pragma once

#include "search/network_shape.h"
#include "trainer/sample.h"

#include <vector>

namespace adoube::trainer {

/// One sample as one side's half of the network sees it.
struct View {
    /// This is the sample's index in the batch.
    std::uint16_t sample = 0;
    std::uint8_t pieceCount = 0;
    /// This is twice the output bucket, plus 1 for the side that is not to move.
    std::uint8_t outputRow = 0;
    std::array<std::uint16_t, 32> allInputs{};

    std::span<const std::uint16_t> inputs() const { return std::span(allInputs).first(pieceCount); }
};

/// The samples of one training step, as views. Those are sorted by king bucket, so that the weights in use
/// stay in the processor's cache, and then by number of pieces, so that the loops over them are predictable.
class Batch {
public:
    static constexpr std::size_t largestSize = 16'384;

    void assign(std::span<const Sample> samples);

    std::span<const Sample> samples() const { return samples_; }
    std::span<const View> views() const { return views_; }
    /// Returns the index of the first view of a king bucket, which is also where the bucket before it ends.
    std::size_t startOf(std::size_t kingBucket) const { return starts_[kingBucket * 32]; }

private:
    std::vector<Sample> samples_;
    std::vector<View> views_;
    std::array<std::size_t, network::kingBucketCount * 32 + 1> starts_{};
};

} // namespace adoube::trainer
