#pragma once

#include "trainer/model.h"

#include <memory>

namespace adoube::trainer {

/// The settings of one training run.
struct Schedule {
    /// This is the length of the whole training, over which the learning rate decays.
    int epochs = 1;
    int threads = 1;
    std::size_t batchSize = 8192;
};

/// The state of training the evaluation network with AdamW. It holds only plain numbers, so a checkpoint is a
/// copy of its bytes. It is too large for the stack.
struct Training {
    Model model;
    Model momentum;
    Model variance;
    std::int64_t steps = 0;
    std::int64_t epochsDone = 0;

    /// Starts a training with random weights, which are the same on every run.
    static std::unique_ptr<Training> create();
    /// Loads a checkpoint file. Returns null if the file is unreadable or has the wrong size.
    static std::unique_ptr<Training> load(const QString& path);
    /// Returns the contents of a checkpoint file.
    QByteArray checkpoint() const;

    /// Trains on the samples once, shuffled with the epoch's number as the seed, and returns the mean loss.
    /// An incomplete last batch is left out.
    double runEpoch(std::span<const Sample> samples, const Schedule& schedule);
};

} // namespace adoube::trainer
