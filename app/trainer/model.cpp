#include "trainer/model.h"

#include <QtConcurrent>

#include <numeric>
#include <random>

#ifdef __AVX512F__
#include <immintrin.h>
#endif

namespace adoube::trainer {
namespace {

using namespace network;

/// The backward pass works on half a strip, which is one register of floats.
constexpr std::size_t halfStrip = stripWidth / 2;
using Floats [[gnu::vector_size(4 * halfStrip), gnu::may_alias]] = float;
using Shorts [[gnu::vector_size(2 * stripWidth), gnu::may_alias]] = std::int16_t;
using Bytes [[gnu::vector_size(stripWidth), gnu::may_alias]] = std::uint8_t;

Floats& floatsAt(float& first) {
    return reinterpret_cast<Floats&>(first);
}

/// Returns half a strip of activations, from 0 to 1.
Floats widened(const std::uint8_t* activations) {
#ifdef __AVX512F__
    // GCC would widen the bytes in several steps through memory.
    const __m128i bytes = _mm_load_si128(reinterpret_cast<const __m128i*>(activations));
    const Floats wide = _mm512_maskz_cvtepi32_ps(0xffff, _mm512_maskz_cvtepu8_epi32(0xffff, bytes));
#else
    Floats wide{};
    for (std::size_t i = 0; i < halfStrip; ++i)
        wide[i] = activations[i];
#endif
    return wide * (1.0F / hiddenScale);
}

std::int16_t rounded(float weight, int scale) {
    return static_cast<std::int16_t>(static_cast<int>(std::nearbyint(weight * static_cast<float>(scale))));
}

void roundInputWeights(Model::Strip& strip, std::size_t bucket, std::size_t input) {
#pragma omp simd
    for (std::size_t i = 0; i < stripWidth; ++i)
        strip.whole[bucket][input][i] =
            rounded(strip.ofBucket[bucket][input].weights[i] + strip.shared[input].weights[i], hiddenScale);
}

/// Maps a score to the range -1 to 1. The curve is steep near equality, where games are decided, but unlike a
/// logistic curve it still has a useful slope at rook odds.
float softsign(float units) {
    return units / (1 + std::abs(units));
}

template <typename Work>
void forEachStrip(Work work) {
    std::array<std::size_t, stripCount> strips{};
    std::iota(strips.begin(), strips.end(), 0);
    if (QThreadPool::globalInstance()->maxThreadCount() > 1)
        QtConcurrent::blockingMap(strips, work);
    else
        std::ranges::for_each(strips, work);
}

/// The derivatives of the loss by the weights of one strip, with the input weights of one king bucket.
struct alignas(64) StripGradient {
    using Row = std::array<float, stripWidth>;

    std::array<Row, inputCount> ofBucket{};
    std::array<Row, inputCount> shared{};
    Row biases{};
    std::array<Row, outputRowCount> output{};
};

} // namespace

std::unique_ptr<Model> Model::create() {
    auto model = std::make_unique<Model>();
    std::mt19937 random(1);
    std::normal_distribution<float> small(0, 0.04F);
    const auto randomise = [&](Strip::Row& row) {
        std::ranges::generate(row.weights, [&] { return small(random); });
    };
    for (Strip& strip : model->strips) {
        std::ranges::for_each(strip.shared, randomise);
        strip.biases.weights.fill(0.1F);
        // The output buckets start with equal weights, so that the hidden units learn to serve all of them.
        randomise(strip.output[0]);
        randomise(strip.output[1]);
        for (std::size_t row = 2; row < outputRowCount; ++row)
            strip.output[row] = strip.output[row - 2];
        for (std::size_t row = 0; row < kingBucketCount * inputCount; ++row)
            roundInputWeights(strip, row / inputCount, row % inputCount);
    }
    return model;
}

std::unique_ptr<Weights> Model::quantised() const {
    auto result = std::make_unique<Weights>();
    for (std::size_t unit = 0; unit < hiddenCount; ++unit) {
        const Strip& strip = strips[unit / stripWidth];
        const std::size_t i = unit % stripWidth;
        for (std::size_t row = 0; row < kingBucketCount * inputCount; ++row)
            result->inputWeights[row / inputCount][row % inputCount][unit] =
                strip.whole[row / inputCount][row % inputCount][i];
        result->hiddenBiases[unit] = rounded(strip.biases.weights[i], hiddenScale);
        for (std::size_t row = 0; row < outputRowCount; ++row)
            result->outputWeights[row / 2][row % 2][unit] =
                rounded(strip.output[row].weights[i], outputScale);
    }
    std::ranges::transform(outputBiases.weights, result->outputBiases.begin(),
                           [](float bias) { return rounded(bias, outputBiasScale); });
    return result;
}

Backpropagation::Backpropagation(Model& model) : model_(model) {
    activations_.fill(std::vector<Activations>(2 * Batch::largestSize));
}

double Backpropagation::forward(std::span<const Sample> samples) {
    batch_.assign(samples);
    forEachStrip([this](std::size_t strip) { activate(strip); });
    outputs_.assign(samples.size(), 0);
    for (std::size_t view = 0; view < batch_.views().size(); ++view)
        outputs_[batch_.views()[view].sample] += outputOf(view);
    derivatives_.resize(samples.size());
    double loss = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        // An error larger than this counts linearly instead of squared. Such an error is usually a tactic,
        // which the search will find by itself.
        constexpr float huberDelta = 0.3F;
        const float output = outputs_[i] +=
            model_.outputBiases.weights[outputBucketOf(samples[i].occupied().count())];
        const float error =
            softsign(output) - softsign(static_cast<float>(samples[i].centipawns()) / centipawnsPerUnit);
        const float bounded = std::clamp(error, -huberDelta, huberDelta);
        loss += bounded * (2 * error - bounded);
        derivatives_[i] = 2 * bounded / ((1 + std::abs(output)) * (1 + std::abs(output)));
    }
    return loss / static_cast<double>(samples.size());
}

void Backpropagation::activate(std::size_t strip) {
    const Model::Strip& weights = model_.strips[strip];
    Shorts biases{};
    for (std::size_t i = 0; i < stripWidth; ++i)
        biases[i] = rounded(weights.biases.weights[i], hiddenScale);
    const std::span views = batch_.views();
    auto* const activations = reinterpret_cast<Bytes*>(activations_[strip].data());
    for (std::size_t bucket = 0; bucket < kingBucketCount; ++bucket) {
        const auto* const rows = reinterpret_cast<const Shorts*>(&weights.whole[bucket]);
        for (std::size_t view = batch_.startOf(bucket), end = batch_.startOf(bucket + 1); view < end;
             ++view) {
            Shorts sums = biases;
            // Two running sums hide the latency of an addition.
            const std::span inputs = views[view].inputs();
            Shorts others = inputs.size() % 2 == 0 ? Shorts{} : rows[inputs.back()];
            for (std::size_t i = 1; i < inputs.size(); i += 2) {
                sums += rows[inputs[i - 1]];
                others += rows[inputs[i]];
            }
            sums += others;
            sums = sums > 0 ? sums : 0;
            activations[view] = __builtin_convertvector(sums < hiddenScale ? sums : hiddenScale, Bytes);
        }
    }
}

float Backpropagation::outputOf(std::size_t view) const {
    const std::size_t row = batch_.views()[view].outputRow;
    Floats sums{};
    for (std::size_t strip = 0; strip < stripCount; ++strip) {
        const std::uint8_t* const activations = activations_[strip][view].data();
        auto& weights = model_.strips[strip].output[row].weights;
        const Floats low = widened(activations);
        const Floats high = widened(activations + halfStrip);
        sums += low * low * floatsAt(weights[0]) + high * high * floatsAt(weights[halfStrip]);
    }
    float total = 0;
    for (std::size_t i = 0; i < halfStrip; ++i)
        total += sums[i];
    return total;
}

void Backpropagation::descend(const AdamStep& step, OutputLayer outputLayer) {
    forEachStrip([&](std::size_t strip) { descend(strip, step, outputLayer); });
    std::array<float, outputBucketCount> gradient{};
    for (std::size_t i = 0; i < derivatives_.size(); ++i)
        gradient[outputBucketOf(batch_.samples()[i].occupied().count())] += derivatives_[i];
    model_.outputBiases.descend(gradient, step);
}

void Backpropagation::descend(std::size_t strip, const AdamStep& step, OutputLayer outputLayer) {
    Model::Strip& weights = model_.strips[strip];
    static thread_local StripGradient ofThread;
    StripGradient& gradient = ofThread;
    const Activations* activations = activations_[strip].data();
    const float* const derivatives = derivatives_.data();
    for (std::size_t bucket = 0; bucket < kingBucketCount; ++bucket) {
        for (const View& view :
             batch_.views().first(batch_.startOf(bucket + 1)).subspan(batch_.startOf(bucket))) {
            const auto ofSums = [&](std::size_t first) -> Floats {
                const Floats clipped = widened(activations->data() + first);
                const Floats scaled = clipped * derivatives[view.sample];
                floatsAt(gradient.output[view.outputRow][first]) += scaled * clipped;
                return (clipped < 0.999F ? scaled + scaled : 0) *
                       floatsAt(weights.output[view.outputRow].weights[first]);
            };
            const Floats low = ofSums(0);
            const Floats high = ofSums(halfStrip);
            ++activations;
            const auto addTo = [&](StripGradient::Row& row) {
                floatsAt(row[0]) += low;
                floatsAt(row[halfStrip]) += high;
            };
            addTo(gradient.biases);
            for (const std::size_t input : view.inputs())
                addTo(gradient.ofBucket[input]);
        }
        for (std::size_t input = 0; input < inputCount; ++input) {
            for (std::size_t first = 0; first < stripWidth; first += halfStrip)
                floatsAt(gradient.shared[input][first]) += floatsAt(gradient.ofBucket[input][first]);
            // The shared weights are a step behind here, which saves a second pass over the memory.
            weights.ofBucket[bucket][input].descend(gradient.ofBucket[input], step);
            roundInputWeights(weights, bucket, input);
        }
    }
    for (std::size_t input = 0; input < inputCount; ++input)
        weights.shared[input].descend(gradient.shared[input], step);
    weights.biases.descend(gradient.biases, step);
    for (std::size_t row = 0; row < outputRowCount; ++row) {
        constexpr float largest = static_cast<float>(largestOutputWeight) / outputScale;
        if (outputLayer == OutputLayer::Trained)
            weights.output[row].descend(gradient.output[row], step);
        gradient.output[row].fill(0);
        for (float& weight : weights.output[row].weights) {
            weight = std::clamp(weight, -largest, largest);
            if (outputLayer == OutputLayer::Rounded)
                weight = static_cast<float>(rounded(weight, outputScale)) / outputScale;
        }
    }
}

} // namespace adoube::trainer
