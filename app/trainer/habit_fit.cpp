#include "trainer/habit_fit.h"

#include "rules/legal_moves.h"
#include "trainer/adam.h"
#include "trainer/model.h"

#include <random>

namespace adoube::trainer {
namespace {

using policy::unitCount;
using policy::Units;

std::span<float> flattened(policy::Model& model) {
    return {reinterpret_cast<float*>(&model), policy::parameterCount};
}

[[gnu::always_inline]] inline void addToCues(policy::Model& gradient, std::span<const std::uint16_t> cues,
                                             const Units& slopes) {
    for (const std::size_t cue : cues) {
        for (std::size_t i = 0; i < unitCount; ++i)
            gradient.cues[cue][i] += slopes[i];
    }
}

/// Of one choice. The gradient of its surprise is added to `gradient`, if given.
#if defined(__x86_64__) && defined(__linux__)
[[gnu::target_clones("avx2", "default")]]
#endif
HabitFit::Quality qualityOfOne(const policy::Model& model, const Choice& choice, policy::Model* gradient) {
    const MoveList moves = legalMoves(choice.situation.position);
    const auto played = static_cast<std::size_t>(std::ranges::find(moves, choice.move) - moves.begin());
    const policy::Impression impression = policy::impressionOf(choice.situation, moves);
    Units shared{};
    policy::addCues(shared, model, impression.shared.all());
    std::vector<Units> sums(moves.size());
    std::vector<float> chances(moves.size());
    for (std::size_t move = 0; move < moves.size(); ++move) {
        Units own = shared;
        policy::addCues(own, model, impression.moves[move].all());
        chances[move] = policy::appealOf(sums[move] = own, model);
    }
    policy::normalise(chances);
    const HabitFit::Quality quality{-std::log(std::max(chances[played], 1e-9F)),
                                    chances[played] >= std::ranges::max(chances) ? 1.0 : 0.0};
    if (!gradient)
        return quality;

    Units sharedSlopes{};
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const float slope = chances[move] - (move == played ? 1.0F : 0.0F);
        Units slopes;
        for (std::size_t i = 0; i < unitCount; ++i) {
            gradient->output[i] += slope * std::max(sums[move][i], 0.0F);
            sharedSlopes[i] += slopes[i] = sums[move][i] > 0 ? slope * model.output[i] : 0;
        }
        addToCues(*gradient, impression.moves[move].all(), slopes);
    }
    addToCues(*gradient, impression.shared.all(), sharedSlopes);
    return quality;
}

} // namespace

HabitFit::HabitFit() {
    std::mt19937 random(1);
    std::normal_distribution<float> small(0, 0.05F);
    std::ranges::generate(flattened(model_), [&] { return small(random); });
}

void HabitFit::runEpoch(std::vector<Choice>& choices, int epoch, int epochs) {
    constexpr std::size_t batchSize = 512;
    std::ranges::shuffle(choices, std::mt19937(static_cast<std::uint32_t>(epoch)));
    const auto weights = flattened(model_);
    const auto slopes = flattened(gradient_);
    const auto momentum = flattened(momentum_);
    const auto variance = flattened(variance_);
    for (std::size_t first = 0; first < choices.size(); first += batchSize) {
        for (const Choice& choice :
             std::span(choices).subspan(first, std::min(batchSize, choices.size() - first)))
            qualityOfOne(model_, choice, &gradient_);
        const AdamStep step(
            ++steps_, (epoch + static_cast<double>(first) / static_cast<double>(choices.size())) / epochs);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] = step.apply(weights[i], std::exchange(slopes[i], 0.0F), momentum[i], variance[i]);
    }
}

HabitFit::Quality HabitFit::qualityOn(std::span<const Choice> choices) const {
    Quality mean;
    for (const Choice& choice : choices) {
        const Quality one = qualityOfOne(model_, choice, nullptr);
        mean.surprise += one.surprise / static_cast<double>(choices.size());
        mean.hits += one.hits / static_cast<double>(choices.size());
    }
    return mean;
}

QByteArray HabitFit::exported() const {
    QByteArray bytes;
    for (const Units& row : model_.cues)
        appendWeights(bytes, row, policy::weightScale);
    appendWeights(bytes, model_.output, policy::weightScale);
    return bytes;
}

} // namespace adoube::trainer
