#pragma once

#include <algorithm>
#include <atomic>
#include <stop_token>
#include <thread>
#include <vector>

namespace adoube {

/// Runs `work` once on each core, on at most `maxThreads` threads, and returns when all have finished. The
/// calling thread is one of them, so `work` always runs at least once.
template <typename Work>
void onAllCores(std::size_t maxThreads, const Work& work) {
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(maxThreads, std::thread::hardware_concurrency()))
        helpers.emplace_back(work);
    work();
}

/// Calls `work` with each number below `count`, on all cores and in any order, and returns when all calls
/// have finished. Once a stop is requested, no new call begins.
template <typename Work>
void inParallel(std::size_t count, const std::stop_token& stop, const Work& work) {
    std::atomic<std::size_t> next = 0;
    onAllCores(count, [&] {
        for (std::size_t task = next++; task < count && !stop.stop_requested(); task = next++)
            work(task);
    });
}

} // namespace adoube
