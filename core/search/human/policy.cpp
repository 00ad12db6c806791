#include "search/human/policy.h"

#include "rules/legal_moves.h"
#include "search/human/policy_network.h"

#include <cmath>

namespace adoube::policy {
namespace {

struct TrainedModel : Model {
    TrainedModel() : Model() {
        for (std::size_t row = 0; row < rowCount; ++row)
            std::ranges::transform(adoubePolicyWeights[row], rows[row].begin(), [](std::int16_t weight) {
                return static_cast<float>(weight) / weightScale;
            });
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
    const std::vector<MoveValue> values = valuesOf(situation.position, moves);
    const PositionFeatures features = extractFeatures(situation, moves, values);
    const PositionLayers position(model, features);
    // The training files leave out very short games, so the network has mostly seen the early mates that were
    // missed. This bonus is an estimate that makes up for it.
    const float mateBonus = situation.position.moveNumber() <= 12 ? 1.5F : 0;
    std::vector<float> probabilities(moves.size());
    for (std::size_t move = 0; move < moves.size(); ++move)
        probabilities[move] = MoveLayers(model, features, move, position).logit +
                              (values[move].settled == MoveValue::mate ? mateBonus : 0);
    softmax(probabilities);
    return probabilities;
}

std::vector<LikelyMove> likelyMoves(const Situation& situation) {
    const MoveList moves = legalMoves(situation.position);
    std::vector<LikelyMove> likely;
    if (moves.empty())
        return likely;
    for (const float chance : moveProbabilities(situation, moves))
        likely.push_back({moves[likely.size()], chance});
    std::ranges::stable_sort(likely, std::greater(), &LikelyMove::chance);
    return likely;
}

double perplexityOf(const Situation& situation) {
    double entropy = 0;
    for (const double probability : moveProbabilities(situation, legalMoves(situation.position)))
        entropy -= probability > 0 ? probability * std::log(probability) : 0;
    return std::exp(entropy);
}

} // namespace adoube::policy
