#include "trainer/training.h"

#include "trainer/checkpoint.h"

#include <random>

namespace adoube::trainer {
namespace {

constexpr AdamSettings evaluationSettings{.highestRate = 0.002F, .weightDecay = 0.02F};
/// A batch is made of this many slices from random places, so that it draws on many games.
constexpr std::size_t slicesPerBatch = 32;

std::vector<std::span<const Sample>> slicesOf(std::span<const Sample> samples, std::size_t size) {
    std::vector<std::span<const Sample>> slices;
    for (; !samples.empty(); samples = samples.subspan(slices.back().size()))
        slices.push_back(samples.first(std::min(size, samples.size())));
    return slices;
}

/// Trains on each sample once, and returns the mean loss.
double runEpoch(Model& model, const SampleStore& samples, int epochs) {
    std::vector<std::span<const Sample>> slices;
    for (const std::span<const Sample> part : samples.training())
        std::ranges::copy(slicesOf(part, Batch::largestSize / slicesPerBatch), std::back_inserter(slices));
    std::ranges::shuffle(slices, std::mt19937(static_cast<std::uint32_t>(model.epochsDone)));
    Backpropagation backpropagation(model);
    const std::size_t batches = (slices.size() + slicesPerBatch - 1) / slicesPerBatch;
    std::vector<Sample> batch;
    double loss = 0;
    for (std::size_t number = 0; number < batches; ++number) {
        batch.clear();
        for (std::size_t slice = number; slice < slices.size(); slice += batches)
            batch.insert(batch.end(), slices[slice].begin(), slices[slice].end());
        loss += backpropagation.forward(batch);
        const double done = (static_cast<double>(model.epochsDone) +
                             static_cast<double>(number) / static_cast<double>(batches)) /
                            epochs;
        backpropagation.descend(AdamStep(evaluationSettings, ++model.steps, done),
                                done < 0.96 ? OutputLayer::Trained : OutputLayer::Rounded);
    }
    ++model.epochsDone;
    return loss / static_cast<double>(batches);
}

double meanLoss(Model& model, std::span<const Sample> samples) {
    Backpropagation backpropagation(model);
    double loss = 0;
    for (const std::span<const Sample> batch : slicesOf(samples, Batch::largestSize))
        loss += backpropagation.forward(batch) * static_cast<double>(batch.size());
    return loss / static_cast<double>(samples.size());
}

} // namespace

QString trainEvaluation(const SampleStore& samples, int epochs, const QDir& folder, std::ostream& log) {
    const QString checkpoint = folder.filePath(
        QString("checkpoint-%1x%2").arg(samples.training().size() * samples.heldOut().size()).arg(epochs));
    const auto model = Model::create();
    QString problem = loadBytesIfSaved(checkpoint, *model);
    while (model->epochsDone < epochs && problem.isEmpty()) {
        const double loss = runEpoch(*model, samples, epochs);
        log << "Epoch " << model->epochsDone << ": loss " << loss << ", and on games held out "
            << meanLoss(*model, samples.heldOut()) << '\n'
            << std::flush;
        problem = saveBytes(checkpoint, *model);
    }
    return problem.isEmpty() ? saveBytes(folder.filePath("weights.bin"), *model->quantised()) : problem;
}

} // namespace adoube::trainer
