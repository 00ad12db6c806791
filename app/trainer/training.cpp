#include "trainer/training.h"

#include "trainer/adam.h"

#include <QFile>

#include <algorithm>
#include <barrier>
#include <numeric>
#include <random>
#include <thread>

namespace adoube::trainer {
namespace {

using network::parameterCount;

float* flat(Model& model) {
    return reinterpret_cast<float*>(&model);
}

/// Sums, applies and clears the threads' gradients, for one thread's part of the parameters.
void descend(Training& training, std::span<Model> gradients, std::size_t part, const AdamStep& step) {
    constexpr float largest = static_cast<float>(network::largestOutputWeight) / network::outputScale;
    const std::size_t begin = parameterCount * part / gradients.size();
    const std::size_t end = parameterCount * (part + 1) / gradients.size();
    float* const sums = flat(gradients.front());
    for (Model& other : gradients.subspan(1)) {
        for (std::size_t i = begin; i < end; ++i)
            sums[i] += std::exchange(flat(other)[i], 0.0F);
    }
    float* const weights = flat(training.model);
    float* const momentum = flat(training.momentum);
    float* const variance = flat(training.variance);
    for (std::size_t i = begin; i < end; ++i) {
        const float weight = step.apply(weights[i], std::exchange(sums[i], 0.0F), momentum[i], variance[i]);
        weights[i] = std::min(std::max(weight, -largest), largest);
    }
}

} // namespace

std::unique_ptr<Training> Training::create() {
    auto training = std::make_unique<Training>();
    randomise(training->model, 1);
    return training;
}

std::unique_ptr<Training> Training::load(const QString& path) {
    QFile file(path);
    auto training = std::make_unique<Training>();
    const bool isWhole =
        file.open(QIODevice::ReadOnly) && file.size() == sizeof(Training) &&
        file.read(reinterpret_cast<char*>(training.get()), sizeof(Training)) == sizeof(Training);
    return isWhole ? std::move(training) : nullptr;
}

QByteArray Training::checkpoint() const {
    return {reinterpret_cast<const char*>(this), sizeof(Training)};
}

double Training::runEpoch(std::span<const Sample> samples, const Schedule& schedule) {
    std::vector<Sample> shuffled(samples.begin(), samples.end());
    std::ranges::shuffle(shuffled, std::mt19937(static_cast<std::uint32_t>(epochsDone)));
    const auto threads = static_cast<std::size_t>(schedule.threads);
    const std::size_t portion =
        std::max<std::size_t>(1, std::min(schedule.batchSize, samples.size()) / threads);
    const std::size_t batches = samples.size() / (portion * threads);
    std::vector<Model> gradients(threads);
    std::vector<double> losses(threads);
    std::barrier together(schedule.threads);
    const auto work = [&](std::size_t part) {
        for (std::size_t batch = 0; batch < batches; ++batch) {
            losses[part] +=
                lossOn(model, std::span(shuffled).subspan((batch * threads + part) * portion, portion),
                       &gradients[part]);
            together.arrive_and_wait();
            const std::int64_t step = steps + 1 + static_cast<std::int64_t>(batch);
            const double done = (static_cast<double>(epochsDone) +
                                 static_cast<double>(batch) / static_cast<double>(batches)) /
                                schedule.epochs;
            descend(*this, gradients, part, AdamStep(step, done));
            together.arrive_and_wait();
        }
    };
    std::vector<std::jthread> workers;
    workers.reserve(threads);
    for (std::size_t part = 0; part < threads; ++part)
        workers.emplace_back(work, part);
    workers.clear();
    steps += static_cast<std::int64_t>(batches);
    ++epochsDone;
    return std::reduce(losses.begin(), losses.end()) / static_cast<double>(batches * portion * threads);
}

} // namespace adoube::trainer
