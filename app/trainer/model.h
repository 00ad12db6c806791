#pragma once

#include "trainer/adam.h"
#include "trainer/batch.h"

#include <memory>

namespace adoube::trainer {

/// The hidden layer is trained in strips of this many units. One strip's weights for one king bucket then fit
/// in the processor's fastest cache, which more than doubles the speed.
inline constexpr std::size_t stripWidth = 32;
inline constexpr std::size_t stripCount = network::hiddenCount / stripWidth;
inline constexpr std::size_t outputRowCount = 2 * network::outputBucketCount;

/// The evaluation network in floating point, with the state of its optimiser. It holds only plain numbers, so
/// a checkpoint is a copy of its bytes. It is too large for the stack.
struct Model {
    /// The weights of one strip of hidden units. An input's weight is the sum of one for its king bucket and
    /// one that all buckets share, so that a rare bucket learns from the others.
    struct alignas(64) Strip {
        using Row = Trainable<stripWidth>;
        using WholeRow = std::array<std::int16_t, stripWidth>;

        std::array<std::array<Row, network::inputCount>, network::kingBucketCount> ofBucket;
        std::array<Row, network::inputCount> shared;
        Row biases;
        std::array<Row, outputRowCount> output;
        /// These are the sums, rounded as the engine will have them. The forward pass uses these.
        std::array<std::array<WholeRow, network::inputCount>, network::kingBucketCount> whole;
    };

    std::array<Strip, stripCount> strips;
    Trainable<network::outputBucketCount> outputBiases;
    std::int64_t steps = 0;
    std::int64_t epochsDone = 0;

    /// Returns a model with random weights, which are the same on every run.
    static std::unique_ptr<Model> create();
    /// Returns the weights as the engine uses them.
    std::unique_ptr<network::Weights> quantised() const;
};

/// Says whether a training step changes the output weights, or rounds them as the engine will have them. The
/// last steps do that, so that the other weights make up for the rounding.
enum class OutputLayer : std::uint8_t { Trained, Rounded };

/// Runs batches forward and backward through a model, on the global thread pool. The results do not depend on
/// the number of threads.
class Backpropagation {
public:
    explicit Backpropagation(Model& model);

    /// Returns the mean Huber loss between the softsign of the network's scores and of the labels.
    double forward(std::span<const Sample> samples);
    /// Lowers the loss of the last forward pass by one step.
    void descend(const AdamStep& step, OutputLayer outputLayer);

private:
    struct alignas(stripWidth) Activations : std::array<std::uint8_t, stripWidth> {};

    void activate(std::size_t strip);
    float outputOf(std::size_t view) const;
    void descend(std::size_t strip, const AdamStep& step, OutputLayer outputLayer);

    Model& model_;
    Batch batch_;
    /// Each strip has the clipped sums of each view.
    std::array<std::vector<Activations>, stripCount> activations_;
    std::vector<float> outputs_;
    /// These are the derivatives of the loss by each sample's output.
    std::vector<float> derivatives_;
};

} // namespace adoube::trainer
