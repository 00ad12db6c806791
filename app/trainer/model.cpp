#include "trainer/model.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace adoube::trainer {
namespace {

using network::hiddenCount;
using Layer = Model::Layer;

/// The inputs that are on, in each of the two views.
struct Inputs {
    std::array<std::array<std::uint16_t, 32>, 2> active{};
    std::size_t count = 0;
    int materialLead = 0;
};

Inputs inputsOf(const Sample& sample) {
    ByColor<network::View> views;
    sample.forEachMan([&](Piece piece, Square square) {
        if (piece.role == Role::King)
            views[piece.color] = {piece.color, square};
    });
    Inputs inputs;
    sample.forEachMan([&](Piece piece, Square square) {
        inputs.active[0][inputs.count] =
            static_cast<std::uint16_t>(views[Color::White].inputOf(piece, square));
        inputs.active[1][inputs.count++] =
            static_cast<std::uint16_t>(views[Color::Black].inputOf(piece, square));
        inputs.materialLead += (piece.color == Color::White ? 1 : -1) * pawnsWorth[piece.role];
    });
    return inputs;
}

/// From -1 to 1. It is steep near level, where games are decided, yet unlike a logistic curve it still slopes
/// at rook odds.
float squashed(float units) {
    return units / (1 + std::abs(units));
}

/// An error beyond this counts only in proportion: it is mostly a tactic, which the search will find by
/// itself.
constexpr float ordinaryError = 0.2F;

/// A teacher that is sure of the result cares little for a piece more or less. A player at odds must.
float targetOf(const Sample& sample, int materialLead) {
    constexpr int evenEnough = 3;
    constexpr int centipawnsPerPawn = 35;
    const int surplus = materialLead - std::clamp(materialLead, -evenEnough, evenEnough);
    const bool isDecisive = surplus * sample.centipawns > 0 && std::abs(sample.centipawns) > 300;
    return squashed(static_cast<float>(sample.centipawns + (isDecisive ? centipawnsPerPawn * surplus : 0)) /
                    network::centipawnsPerUnit);
}

/// The rows are taken a strip at a time, so that the running sums stay in registers.
constexpr std::size_t strip = 64;
using Strip = std::array<float, strip>;

[[gnu::always_inline]] inline Layer clippedSums(const Model& model, std::span<const std::uint16_t> active) {
    Layer clipped;
    for (std::size_t start = 0; start < hiddenCount; start += strip) {
        Strip sums{};
        for (const std::size_t input : active) {
            for (std::size_t i = 0; i < strip; ++i)
                sums[i] += model.inputWeights[input][start + i];
        }
        for (std::size_t i = 0; i < strip; ++i)
            clipped[start + i] = std::min(std::max(sums[i] + model.hiddenBiases[start + i], 0.0F), 1.0F);
    }
    return clipped;
}

[[gnu::always_inline]] inline void addToRows(Model& gradient, std::span<const std::uint16_t> active,
                                             const Layer& slopes) {
    for (std::size_t start = 0; start < hiddenCount; start += strip) {
        Strip part;
        for (std::size_t i = 0; i < strip; ++i)
            gradient.hiddenBiases[start + i] += part[i] = slopes[start + i];
        for (const std::size_t input : active) {
            for (std::size_t i = 0; i < strip; ++i)
                gradient.inputWeights[input][start + i] += part[i];
        }
    }
}

#if defined(__x86_64__) && defined(__linux__)
[[gnu::target_clones("avx512f", "avx2", "default")]]
#endif
float lossOnOne(const Model& model, const Sample& sample, Model* gradient) {
    const Inputs inputs = inputsOf(sample);
    const std::size_t stage = network::stageOf(static_cast<int>(inputs.count));
    const auto activeIn = [&](std::size_t view) {
        return std::span(inputs.active[view]).first(inputs.count);
    };
    const std::array hidden{clippedSums(model, activeIn(0)), clippedSums(model, activeIn(1))};
    float output = model.outputBiases[stage];
    for (std::size_t view = 0; view < 2; ++view) {
        for (std::size_t i = 0; i < hiddenCount; ++i)
            output += hidden[view][i] * hidden[view][i] * model.outputWeights[stage][view][i];
    }
    const float error = squashed(output) - targetOf(sample, inputs.materialLead);
    const float bounded = std::clamp(error, -ordinaryError, ordinaryError);
    const float loss = bounded * (2 * error - bounded);
    if (!gradient)
        return loss;

    const float slope = 2 * bounded / ((1 + std::abs(output)) * (1 + std::abs(output)));
    gradient->outputBiases[stage] += slope;
    for (std::size_t view = 0; view < 2; ++view) {
        Layer slopes;
        for (std::size_t i = 0; i < hiddenCount; ++i) {
            const float value = hidden[view][i];
            slopes[i] = (value < 1 ? value : 0) * 2 * slope * model.outputWeights[stage][view][i];
        }
        for (std::size_t i = 0; i < hiddenCount; ++i)
            gradient->outputWeights[stage][view][i] += slope * hidden[view][i] * hidden[view][i];
        addToRows(*gradient, activeIn(view), slopes);
    }
    return loss;
}

} // namespace

void randomise(Model& model, std::uint32_t seed) {
    std::mt19937 random(seed);
    std::normal_distribution<float> small(0, 0.04F);
    model.forEachRow([&](std::span<float> row, int /*scale*/) {
        std::ranges::generate(row, [&] { return small(random); });
    });
    model.hiddenBiases.fill(0.1F);
    // The stages start alike, so that the hidden units come to serve them all.
    model.outputWeights.fill(model.outputWeights.front());
}

double lossOn(const Model& model, std::span<const Sample> samples, Model* gradient) {
    double loss = 0;
    for (const Sample& sample : samples)
        loss += lossOnOne(model, sample, gradient);
    return loss;
}

QByteArray exported(Model& model) {
    QByteArray bytes;
    model.forEachRow([&](std::span<float> row, int scale) { appendWeights(bytes, row, scale); });
    return bytes;
}

void appendWeights(QByteArray& bytes, std::span<const float> weights, int scale) {
    for (const float weight : weights) {
        const long whole = std::clamp(std::lround(weight * static_cast<float>(scale)), -32'767L, 32'767L);
        bytes.append(static_cast<char>(whole >> 8)).append(static_cast<char>(whole));
    }
}

} // namespace adoube::trainer
