#include "search/human/policy.h"

#include "rules/legal_moves.h"
#include "search/packed_weights.h"

#include <cmath>

namespace adoube::policy {
namespace {

struct FittedModel : Model {
    FittedModel() : Model() {
        std::size_t index = 0;
        const auto unpack = [&index](Units& row) {
            for (float& weight : row)
                weight = static_cast<float>(weightAt(policyWords(), index++)) / weightScale;
        };
        std::ranges::for_each(cues, unpack);
        unpack(output);
    }
};

} // namespace

void normalise(std::span<float> appeals) {
    const float greatest = std::ranges::max(appeals);
    float sum = 0;
    for (float& appeal : appeals)
        sum += appeal = std::exp(appeal - greatest);
    for (float& appeal : appeals)
        appeal /= sum;
}

std::vector<float> chancesOf(const Situation& situation, const MoveList& moves) {
    static const FittedModel model;
    const Impression impression = impressionOf(situation, moves);
    Units shared{};
    addCues(shared, model, impression.shared.all());
    std::vector<float> chances;
    chances.reserve(moves.size());
    for (const auto& cues : impression.moves) {
        Units sums = shared;
        addCues(sums, model, cues.all());
        chances.push_back(appealOf(sums, model));
    }
    normalise(chances);
    return chances;
}

double perplexityOf(const Situation& situation) {
    double entropy = 0;
    for (const double chance : chancesOf(situation, legalMoves(situation.position)))
        entropy -= chance > 0 ? chance * std::log(chance) : 0;
    return std::exp(entropy);
}

} // namespace adoube::policy
