#pragma once

#include <algorithm>
#include <atomic>
#include <stop_token>
#include <thread>
#include <vector>

namespace adoube {

/// Runs `work` once on each core, but no more than `most` times, and returns when all are done.
template <typename Work>
void onAllCores(std::size_t most, const Work& work) {
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(most, std::thread::hardware_concurrency()))
        helpers.emplace_back(work);
    work();
}

/// Calls `work` with each number below `count`, in any order, until a stop is requested.
template <typename Work>
void inParallel(std::size_t count, const std::stop_token& stop, const Work& work) {
    std::atomic<std::size_t> next = 0;
    onAllCores(count, [&] {
        for (std::size_t task = next++; task < count && !stop.stop_requested(); task = next++)
            work(task);
    });
}

} // namespace adoube
