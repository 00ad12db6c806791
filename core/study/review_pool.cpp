#include "study/review_pool.h"

#include <QThread>
#include <algorithm>

namespace adoube {

ReviewPool::ReviewPool(EngineFactory factory) : factory_(std::move(factory)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &ReviewPool::handOut);
}

void ReviewPool::start(std::size_t count, const EngineSpec& engine, Supply supply) {
    cancel();

    // One review more than fits keeps the cores busy while another waits for the slower half of a pass.
    mostWorkers_ = static_cast<std::size_t>(QThread::idealThreadCount() / ReviewJob::coresFor(engine)) + 1;
    supply_ = std::move(supply);
    count_ = count;
    next_ = 0;
    due_.start(0);
}

void ReviewPool::cancel() {
    due_.stop();
    supply_ = nullptr;

    // This may be called from a job's own signal.
    for (Worker& worker : workers_) {
        worker.job->disconnect(this);
        worker.job->fallbackEngine().disconnect(this);
        worker.job->cancel();
        worker.job->setParent(this);
        worker.job.release()->deleteLater();
    }
    workers_.clear();
}

void ReviewPool::addWorker() {
    Worker& worker = workers_.emplace_back(std::make_unique<ReviewJob>(factory_));
    const ReviewJob* job = worker.job.get();
    connect(job, &ReviewJob::finished, this, [this, job, &worker](const std::vector<PositionEval>& evals) {
        due_.start(0);
        emit reviewed(worker.number, job->game(), evals);
    });
    connect(job, &ReviewJob::engineReplaced, this, [this](const QString& name, EngineFault fault) {
        if (fault != EngineFault::UnsupportedRules && fault != EngineFault::UnsupportedVariant &&
            fault != EngineFault::UnsupportedPosition)
            emit engineReplaced(name, fault);
    });
    connect(&worker.job->fallbackEngine(), &FallbackEngine::failed, this, [this](EngineFault fault) {
        cancel();
        emit failed(fault);
    });
}

void ReviewPool::handOut() {
    const auto isFree = [](const Worker& worker) { return !worker.job->isRunning(); };
    if (next_ == count_) {
        if (std::ranges::all_of(workers_, isFree)) {
            cancel();
            emit finished();
        }
        return;
    }
    if (std::ranges::none_of(workers_, isFree)) {
        if (workers_.size() == mostWorkers_)
            return;
        addWorker();
    }
    due_.start(0);
    const std::size_t number = next_++;

    // The supply is copied, because it may cancel the work.
    if (const auto task = Supply(supply_)(number); task && isRunning()) {
        Worker& worker = *std::ranges::find_if(workers_, isFree);
        worker.number = number;
        worker.job->start(task->game, task->settings);
    }
}

} // namespace adoube
