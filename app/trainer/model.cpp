#include "trainer/model.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace adoube::trainer {
namespace {

using network::hiddenCount;
using Layer = Model::Layer;

/// The indices of a sample's active input features, from White's perspective and then from Black's.
struct Inputs {
    std::array<std::array<std::uint16_t, 32>, 2> active{};
    std::size_t count = 0;
    int materialLead = 0;
};

Inputs inputsOf(const Sample& sample) {
    ByColor<network::Perspective> perspectives;
    sample.forEachPiece([&](Piece piece, Square square) {
        if (piece.role == Role::King)
            perspectives[piece.color] = {piece.color, square};
    });
    Inputs inputs;
    sample.forEachPiece([&](Piece piece, Square square) {
        inputs.active[0][inputs.count] =
            static_cast<std::uint16_t>(perspectives[Color::White].inputOf(piece, square));
        inputs.active[1][inputs.count++] =
            static_cast<std::uint16_t>(perspectives[Color::Black].inputOf(piece, square));
        inputs.materialLead += (piece.color == Color::White ? 1 : -1) * valueInPawns[piece.role];
    });
    return inputs;
}

/// Maps a score to the range -1 to 1. The curve is steep near equality, where games are decided, but unlike a
/// logistic curve it still has a useful slope at rook odds.
float softsign(float units) {
    return units / (1 + std::abs(units));
}

/// An error larger than this counts linearly instead of squared. Such an error is usually a tactic, which the
/// search will find by itself.
constexpr float huberDelta = 0.2F;

/// Returns the training target. The teacher's score hardly changes with material once a game is decided, but
/// play at odds needs it to, so a large material lead is added to a decisive score.
float targetOf(const Sample& sample, int materialLead) {
    constexpr int evenEnough = 3;
    constexpr int centipawnsPerPawn = 35;
    const int surplus = materialLead - std::clamp(materialLead, -evenEnough, evenEnough);
    const bool isDecisive = surplus * sample.centipawns > 0 && std::abs(sample.centipawns) > 300;
    return softsign(static_cast<float>(sample.centipawns + (isDecisive ? centipawnsPerPawn * surplus : 0)) /
                    network::centipawnsPerUnit);
}

/// Weight rows are processed this many columns at a time, so that the running sums stay in registers.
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
                                             const Layer& derivatives) {
    for (std::size_t start = 0; start < hiddenCount; start += strip) {
        Strip part;
        for (std::size_t i = 0; i < strip; ++i)
            gradient.hiddenBiases[start + i] += part[i] = derivatives[start + i];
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
    const std::size_t bucket = network::outputBucketOf(static_cast<int>(inputs.count));
    const auto activeIn = [&](std::size_t perspective) {
        return std::span(inputs.active[perspective]).first(inputs.count);
    };
    const std::array hidden{clippedSums(model, activeIn(0)), clippedSums(model, activeIn(1))};
    float output = model.outputBiases[bucket];
    for (std::size_t perspective = 0; perspective < 2; ++perspective) {
        for (std::size_t i = 0; i < hiddenCount; ++i)
            output +=
                hidden[perspective][i] * hidden[perspective][i] * model.outputWeights[bucket][perspective][i];
    }
    const float error = softsign(output) - targetOf(sample, inputs.materialLead);
    const float bounded = std::clamp(error, -huberDelta, huberDelta);
    const float loss = bounded * (2 * error - bounded);
    if (!gradient)
        return loss;

    const float derivative = 2 * bounded / ((1 + std::abs(output)) * (1 + std::abs(output)));
    gradient->outputBiases[bucket] += derivative;
    for (std::size_t perspective = 0; perspective < 2; ++perspective) {
        Layer derivatives;
        for (std::size_t i = 0; i < hiddenCount; ++i) {
            const float value = hidden[perspective][i];
            derivatives[i] =
                (value < 1 ? value : 0) * 2 * derivative * model.outputWeights[bucket][perspective][i];
        }
        for (std::size_t i = 0; i < hiddenCount; ++i)
            gradient->outputWeights[bucket][perspective][i] +=
                derivative * hidden[perspective][i] * hidden[perspective][i];
        addToRows(*gradient, activeIn(perspective), derivatives);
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
    // The output buckets start with equal weights, so that the hidden units learn to serve all of them.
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
