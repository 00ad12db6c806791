#include "search/search_thread.h"

#include <utility>

namespace adoube {

void SearchThread::start(Task task) {
    const std::scoped_lock lock(mutex_);
    latestStop_.request_stop();
    latestStop_ = {};
    waiting_ = std::move(task);
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    wakeUp_.notify_one();
}

void SearchThread::stop() {
    const std::scoped_lock lock(mutex_);
    latestStop_.request_stop();
}

void SearchThread::clearTables() {
    const std::scoped_lock lock(mutex_);
    shouldClear_ = true;
}

void SearchThread::serve(const std::stop_token& closing) {
    if (scheduling_ == Scheduling::Batch)
        scheduleAsBatch();
    Searcher searcher(seed_.value_or(std::random_device{}()));
    std::unique_lock lock(mutex_);
    while (wakeUp_.wait(lock, closing, [this] { return waiting_.has_value(); })) {
        const Task task = *std::exchange(waiting_, std::nullopt);
        const std::stop_token stop = latestStop_.get_token();
        const bool shouldClear = std::exchange(shouldClear_, false);
        lock.unlock();
        if (shouldClear)
            searcher.clearTables();
        searcher.setResources(task.resources);
        task.finished(searcher.search(task.request, stop, task.progress));
        lock.lock();
    }
}

} // namespace adoube
