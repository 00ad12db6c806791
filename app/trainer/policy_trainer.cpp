#include "trainer/policy_trainer.h"

#include "rules/legal_moves.h"
#include "search/human/policy.h"

#include <QtConcurrent>

#include <numeric>
#include <random>

namespace adoube::trainer {
namespace {

using policy::addScaled;
using policy::Layer;
using PolicyModel = policy::Model;

constexpr AdamSettings policySettings{.highestRate = 0.003F, .weightDecay = 0.07F};

/// Clears the derivatives of the units that the ReLU cut off.
void gateBy(const Layer& values, Layer& derivatives) {
    for (std::size_t i = 0; i < policy::lanesPerLayer; ++i)
        lanesOf(derivatives, i) = lanesOf(values, i) > 0 ? lanesOf(derivatives, i) : 0;
}

/// One example's pass through the network.
class PolicyPass {
public:
    PolicyPass(const PolicyModel& model, const PolicyExample& example)
        : PolicyPass(model, example, example.choice.situation()) {}

    PolicyTrainer::Metrics metrics() const {
        const float probability = probabilities_[played_];
        return {-std::log(std::max(probability, 1e-9F)),
                probability >= std::ranges::max(probabilities_) ? 1.0 : 0.0};
    }

    /// Adds the gradient of the cross-entropy.
    void addGradient(PolicyModel& gradient, std::minstd_rand& random) const {
        Layer ofShared{};
        Layer ofSummary{};
        for (std::size_t move = 0; move < layers_.size(); ++move) {
            // Most moves are very unlikely. A few of those, drawn by their probability, stand for them all.
            constexpr float least = 0.02F;
            float derivative = probabilities_[move] - (move == played_ ? 1.0F : 0.0F);
            if (std::abs(derivative) < std::uniform_real_distribution(0.0F, least)(random))
                continue;
            derivative = std::copysign(std::max(std::abs(derivative), least), derivative);
            const Layer ofFirst = backFromOutput(layers_[move], derivative, gradient);
            for (const std::size_t feature : features_.moves[move].all())
                addScaled(gradient.rows[feature], ofFirst);
            addScaled(ofShared, ofFirst);
            for (const std::size_t row : layers_[move].squareRows) {
                addScaled(gradient.rows[row], position_.summary, derivative);
                addScaled(ofSummary, model_.rows[row], derivative);
            }
        }
        gateBy(position_.summary, ofSummary);
        for (const std::size_t feature : features_.shared.all()) {
            addScaled(gradient.rows[feature], ofShared);
            addScaled(gradient.rows[PolicyModel::summaryRow(feature)], ofSummary);
        }
    }

private:
    PolicyPass(const PolicyModel& model, const PolicyExample& example, const policy::Situation& situation)
        : model_(model),
          moves_(legalMoves(situation.position)),
          played_(
              static_cast<std::size_t>(std::ranges::find(moves_, example.choice.move()) - moves_.begin())),
          features_(policy::extractFeatures(situation, moves_, example.values)),
          position_(model, features_) {
        layers_.reserve(moves_.size());
        probabilities_.reserve(moves_.size());
        for (std::size_t move = 0; move < moves_.size(); ++move) {
            layers_.emplace_back(model, features_, move, position_);
            probabilities_.push_back(layers_.back().logit);
        }
        policy::softmax(probabilities_);
    }

    /// Adds the gradient of the last two layers, and returns the derivatives of the first layer's sums.
    Layer backFromOutput(const policy::MoveLayers& layers, float derivative, PolicyModel& gradient) const {
        Layer ofFirst{};
        for (std::size_t unit = 0; unit < policy::secondSize; ++unit) {
            if (layers.second[unit] <= 0)
                continue;
            const float ofUnit = derivative * model_.rows[PolicyModel::outputRow][unit];
            gradient.rows[PolicyModel::outputRow][unit] += derivative * layers.second[unit];
            gradient.rows[PolicyModel::outputRow][policy::secondSize + unit] += ofUnit;
            addScaled(gradient.rows[PolicyModel::secondRow(unit)], layers.first, ofUnit);
            addScaled(ofFirst, model_.rows[PolicyModel::secondRow(unit)], ofUnit);
        }
        gateBy(layers.first, ofFirst);
        return ofFirst;
    }

    const PolicyModel& model_;
    MoveList moves_;
    std::size_t played_;
    policy::PositionFeatures features_;
    policy::PositionLayers position_;
    std::vector<policy::MoveLayers> layers_;
    std::vector<float> probabilities_;
};

} // namespace

std::vector<PolicyExample> examplesOf(const std::vector<Choice>& choices) {
    std::vector<PolicyExample> examples;
    examples.reserve(choices.size());
    for (const Choice& choice : choices)
        examples.push_back({choice});
    QtConcurrent::blockingMap(examples, [](PolicyExample& example) {
        const Position position = example.choice.situation().position;
        if (const MoveList moves = legalMoves(position); moves.size() > 1)
            example.values = policy::valuesOf(position, moves);
    });
    std::erase_if(examples, [](const PolicyExample& example) { return example.values.empty(); });
    return examples;
}

PolicyTrainer::PolicyTrainer() {
    std::mt19937 random(1);
    for (std::size_t row = 0; row < PolicyModel::rowCount; ++row) {
        std::normal_distribution<float> initial(0, row < PolicyModel::secondRow(0) ? 0.02F : 0.15F);
        std::ranges::generate(model_.rows[row], [&] { return initial(random); });
    }
}

void PolicyTrainer::runEpoch(std::span<const PolicyExample> examples, int epochs) {
    constexpr std::size_t batchSize = 1024;
    const int epoch = epochsDone_++;
    std::minstd_rand random(static_cast<std::uint32_t>(epochsDone_));
    std::vector<std::size_t> order(examples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    for (std::size_t first = 0; first < order.size(); first += batchSize) {
        for (const std::size_t index :
             std::span(order).subspan(first, std::min(batchSize, order.size() - first)))
            PolicyPass(model_, examples[index]).addGradient(gradient_, random);
        const AdamStep step(policySettings, ++steps_,
                            (epoch + static_cast<double>(first) / static_cast<double>(order.size())) /
                                epochs);
        for (std::size_t row = 0; row < PolicyModel::rowCount; ++row)
            step.apply(model_.rows[row], gradient_.rows[row], moments_[row]);
    }
}

PolicyTrainer::Metrics PolicyTrainer::metricsOn(std::span<const PolicyExample> examples) const {
    Metrics mean;
    for (const PolicyExample& example : examples) {
        const Metrics one = PolicyPass(model_, example).metrics();
        mean.crossEntropy += one.crossEntropy / static_cast<double>(examples.size());
        mean.accuracy += one.accuracy / static_cast<double>(examples.size());
    }
    return mean;
}

std::unique_ptr<policy::StoredWeights> PolicyTrainer::quantised() const {
    auto stored = std::make_unique<policy::StoredWeights>();
    for (std::size_t row = 0; row < PolicyModel::rowCount; ++row) {
        std::ranges::transform(model_.rows[row], (*stored)[row].begin(), [](float weight) {
            return static_cast<std::int16_t>(
                std::clamp(std::lround(weight * policy::weightScale), -32'767L, 32'767L));
        });
    }
    return stored;
}

} // namespace adoube::trainer
