#pragma once

#include "trainer/model.h"

#include <memory>

namespace adoube::trainer {

struct Schedule {
    int epochs = 1;
    int threads = 1;
    std::size_t batchSize = 8192;
};

/// Gradient descent by AdamW. All its state is here, as plain numbers, so a checkpoint is just its bytes.
struct Training {
    Model model;
    Model momentum;
    Model variance;
    std::int64_t steps = 0;
    std::int64_t epochsDone = 0;

    static std::unique_ptr<Training> begun();
    /// Null if the file is not a checkpoint of this shape.
    static std::unique_ptr<Training> resumed(const QString& path);
    QByteArray checkpoint() const;

    /// Goes through the samples once, in an order of that epoch's own. Returns the mean loss.
    double runEpoch(std::span<const Sample> samples, const Schedule& schedule);
};

} // namespace adoube::trainer
