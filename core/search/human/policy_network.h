#pragma once

#include "search/human/features.h"

#include <cstring>

/// The layers of the policy network, which the engine and the trainer share. A move's logit has two parts.
/// The first passes the features of the position and of the move through two hidden layers. The second
/// matches a summary of the position's features with the move's two squares, and so learns openings and
/// plans.
namespace adoube::policy {

inline constexpr std::size_t hiddenSize = 96;
inline constexpr std::size_t secondSize = 32;

struct alignas(64) Layer : std::array<float, hiddenSize> {};
using SecondLayer = std::array<float, secondSize>;

/// The network's weights, as rows of equal length in the order of policy.bin.
struct Model {
    static constexpr std::size_t rowCount =
        featureCount + sharedFeatureCount + placementCount + secondSize + 1;

    std::array<Layer, rowCount> rows;

    /// These return the index of each kind of row. A feature's own row has the feature's index.
    static constexpr std::size_t summaryRow(std::size_t feature) { return featureCount + feature; }
    static constexpr std::size_t squareRow(std::size_t placement) {
        return summaryRow(sharedFeatureCount) + placement;
    }
    static constexpr std::size_t secondRow(std::size_t unit) { return squareRow(placementCount) + unit; }
    /// This row holds the second layer's output weights, and then its biases.
    static constexpr std::size_t outputRow = rowCount - 1;
};

/// Each weight is multiplied by this to give the 16-bit integer in policy.bin, which is little-endian.
inline constexpr int weightScale = 4096;
using StoredWeights = std::array<std::array<std::int16_t, hiddenSize>, Model::rowCount>;
/// These are the contents of policy.bin, which the build links in.
extern "C" const StoredWeights adoubePolicyWeights;

/// This is the widest vector that the source file is compiled for. The functions below are always inlined, so
/// that the trainer gets them in its own instruction set.
using Lanes [[gnu::vector_size(__BIGGEST_ALIGNMENT__), gnu::may_alias]] = float;
constexpr std::size_t lanesPerLayer = sizeof(Layer) / sizeof(Lanes);

[[gnu::always_inline]] inline Lanes& lanesOf(Layer& layer, std::size_t index) {
    return reinterpret_cast<Lanes*>(&layer)[index];
}

[[gnu::always_inline]] inline const Lanes& lanesOf(const Layer& layer, std::size_t index) {
    return reinterpret_cast<const Lanes*>(&layer)[index];
}

[[gnu::always_inline]] inline void addScaled(Layer& sums, const Layer& row, float factor = 1) {
#pragma GCC unroll 24
    for (std::size_t i = 0; i < lanesPerLayer; ++i)
        lanesOf(sums, i) += factor * lanesOf(row, i);
}

[[gnu::always_inline]] inline float dot(const Layer& a, const Layer& b) {
    std::array<float, sizeof(Lanes) / sizeof(float)> parts{};
    Lanes sums{};
#pragma GCC unroll 24
    for (std::size_t i = 0; i < lanesPerLayer; ++i)
        sums += lanesOf(a, i) * lanesOf(b, i);
    std::memcpy(parts.data(), &sums, sizeof(sums));
    float total = 0;
#pragma GCC unroll 1
    for (const float part : parts)
        total += part;
    return total;
}

[[gnu::always_inline]] inline void rectify(Layer& sums) {
#pragma GCC unroll 24
    for (std::size_t i = 0; i < lanesPerLayer; ++i)
        lanesOf(sums, i) = lanesOf(sums, i) > 0 ? lanesOf(sums, i) : 0;
}

/// The network's values for one position, from which it scores each move.
struct PositionLayers {
    Layer shared{};
    Layer summary{};

    [[gnu::always_inline]] PositionLayers(const Model& model, const PositionFeatures& features) {
        for (const std::size_t feature : features.shared.all()) {
            addScaled(shared, model.rows[feature]);
            addScaled(summary, model.rows[Model::summaryRow(feature)]);
        }
        rectify(summary);
    }
};

/// The network's values for one move.
struct MoveLayers {
    Layer first;
    SecondLayer second{};
    /// These are the rows for the square that the piece leaves and the one that it lands on.
    std::array<std::size_t, 2> squareRows{};
    float logit = 0;

    [[gnu::always_inline]] MoveLayers(const Model& model, const PositionFeatures& features, std::size_t move,
                                      const PositionLayers& position) {
        const std::span active = features.moves[move].all();
        Layer sums = position.shared;
        for (const std::size_t feature : active)
            addScaled(sums, model.rows[feature]);
        rectify(sums);
        first = sums;
        const Layer& output = model.rows[Model::outputRow];
        for (std::size_t unit = 0; unit < secondSize; ++unit)
            second[unit] = dot(sums, model.rows[Model::secondRow(unit)]);
        for (std::size_t unit = 0; unit < secondSize; ++unit) {
            second[unit] = std::max(second[unit] + output[secondSize + unit], 0.0F);
            logit += second[unit] * output[unit];
        }
        for (std::size_t end = 0; end < squareRows.size(); ++end) {
            squareRows[end] = Model::squareRow(active[end] - sharedFeatureCount);
            logit += dot(position.summary, model.rows[squareRows[end]]);
        }
    }
};

} // namespace adoube::policy
