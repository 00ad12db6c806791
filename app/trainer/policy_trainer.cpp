#include "trainer/policy_trainer.h"

#include "rules/legal_moves.h"
#include "trainer/adam.h"
#include "trainer/model.h"

#include <random>

namespace adoube::trainer {
namespace {

using policy::HiddenLayer;
using policy::hiddenSize;

std::span<float> flattened(policy::Model& model) {
    return {reinterpret_cast<float*>(&model), policy::parameterCount};
}

[[gnu::always_inline]] inline void addToInputWeights(policy::Model& gradient,
                                                     std::span<const std::uint16_t> features,
                                                     const HiddenLayer& derivatives) {
    for (const std::size_t feature : features) {
        for (std::size_t i = 0; i < hiddenSize; ++i)
            gradient.inputWeights[feature][i] += derivatives[i];
    }
}

/// Returns the metrics for one played move. Adds the gradient of its cross-entropy to `gradient`, unless that
/// is null.
#if defined(__x86_64__) && defined(__linux__)
[[gnu::target_clones("avx2", "default")]]
#endif
PolicyTrainer::Metrics metricsOfOne(const policy::Model& model, const Choice& choice,
                                    policy::Model* gradient) {
    const MoveList moves = legalMoves(choice.situation.position);
    const auto played = static_cast<std::size_t>(std::ranges::find(moves, choice.move) - moves.begin());
    const policy::PositionFeatures extracted = policy::extractFeatures(choice.situation, moves);
    HiddenLayer shared{};
    policy::addFeatures(shared, model, extracted.shared.all());
    std::vector<HiddenLayer> sums(moves.size());
    std::vector<float> probabilities(moves.size());
    for (std::size_t move = 0; move < moves.size(); ++move) {
        HiddenLayer own = shared;
        policy::addFeatures(own, model, extracted.moves[move].all());
        probabilities[move] = policy::logitOf(sums[move] = own, model);
    }
    policy::softmax(probabilities);
    const PolicyTrainer::Metrics metrics{-std::log(std::max(probabilities[played], 1e-9F)),
                                         probabilities[played] >= std::ranges::max(probabilities) ? 1.0
                                                                                                  : 0.0};
    if (!gradient)
        return metrics;

    HiddenLayer sharedDerivatives{};
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const float derivative = probabilities[move] - (move == played ? 1.0F : 0.0F);
        HiddenLayer derivatives;
        for (std::size_t i = 0; i < hiddenSize; ++i) {
            gradient->output[i] += derivative * std::max(sums[move][i], 0.0F);
            sharedDerivatives[i] += derivatives[i] = sums[move][i] > 0 ? derivative * model.output[i] : 0;
        }
        addToInputWeights(*gradient, extracted.moves[move].all(), derivatives);
    }
    addToInputWeights(*gradient, extracted.shared.all(), sharedDerivatives);
    return metrics;
}

} // namespace

PolicyTrainer::PolicyTrainer() {
    std::mt19937 random(1);
    std::normal_distribution<float> small(0, 0.05F);
    std::ranges::generate(flattened(model_), [&] { return small(random); });
}

void PolicyTrainer::runEpoch(std::vector<Choice>& choices, int epoch, int epochs) {
    constexpr std::size_t batchSize = 512;
    std::ranges::shuffle(choices, std::mt19937(static_cast<std::uint32_t>(epoch)));
    const auto weights = flattened(model_);
    const auto derivatives = flattened(gradient_);
    const auto momentum = flattened(momentum_);
    const auto variance = flattened(variance_);
    for (std::size_t first = 0; first < choices.size(); first += batchSize) {
        for (const Choice& choice :
             std::span(choices).subspan(first, std::min(batchSize, choices.size() - first)))
            metricsOfOne(model_, choice, &gradient_);
        const AdamStep step(
            ++steps_, (epoch + static_cast<double>(first) / static_cast<double>(choices.size())) / epochs);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] =
                step.apply(weights[i], std::exchange(derivatives[i], 0.0F), momentum[i], variance[i]);
    }
}

PolicyTrainer::Metrics PolicyTrainer::metricsOn(std::span<const Choice> choices) const {
    Metrics mean;
    for (const Choice& choice : choices) {
        const Metrics one = metricsOfOne(model_, choice, nullptr);
        mean.crossEntropy += one.crossEntropy / static_cast<double>(choices.size());
        mean.accuracy += one.accuracy / static_cast<double>(choices.size());
    }
    return mean;
}

QByteArray PolicyTrainer::exported() const {
    QByteArray bytes;
    for (const HiddenLayer& row : model_.inputWeights)
        appendWeights(bytes, row, policy::weightScale);
    appendWeights(bytes, model_.output, policy::weightScale);
    return bytes;
}

} // namespace adoube::trainer
