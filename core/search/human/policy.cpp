#include "search/human/policy.h"

#include "rules/legal_moves.h"
#include "search/packed_weights.h"

#include <cmath>

namespace adoube::policy {
namespace {

struct TrainedModel : Model {
    TrainedModel() : Model() {
        std::size_t index = 0;
        const auto unpack = [&index](HiddenLayer& row) {
            for (float& weight : row)
                weight = static_cast<float>(weightAt(policyWords(), index++)) / weightScale;
        };
        std::ranges::for_each(inputWeights, unpack);
        unpack(output);
    }
};

} // namespace

void softmax(std::span<float> logits) {
    const float greatest = std::ranges::max(logits);
    float sum = 0;
    for (float& logit : logits)
        sum += logit = std::exp(logit - greatest);
    for (float& logit : logits)
        logit /= sum;
}

std::vector<float> moveProbabilities(const Situation& situation, const MoveList& moves) {
    static const TrainedModel model;
    const PositionFeatures extracted = extractFeatures(situation, moves);
    HiddenLayer shared{};
    addFeatures(shared, model, extracted.shared.all());
    std::vector<float> probabilities;
    probabilities.reserve(moves.size());
    for (const auto& features : extracted.moves) {
        HiddenLayer sums = shared;
        addFeatures(sums, model, features.all());
        probabilities.push_back(logitOf(sums, model));
    }
    softmax(probabilities);
    return probabilities;
}

double perplexityOf(const Situation& situation) {
    double entropy = 0;
    for (const double probability : moveProbabilities(situation, legalMoves(situation.position)))
        entropy -= probability > 0 ? probability * std::log(probability) : 0;
    return std::exp(entropy);
}

} // namespace adoube::policy
