#pragma once

#include "search/scheduling.h"
#include "search/searcher.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace adoube {

/// Owns a Searcher and runs it on a thread of its own, which starts on first use and sleeps between searches.
/// Only the destructor blocks, and only until the search notices that it has been stopped.
class SearchThread {
public:
    /// One search to run. Both callbacks run on the search thread, and may call back into this class.
    struct Task {
        SearchRequest request;
        SearchResources resources;
        SearchProgress progress;
        std::function<void(const SearchResult&)> finished;
    };

    /// Without a seed, the engine's random choices differ from run to run.
    explicit SearchThread(Scheduling scheduling = Scheduling::Normal,
                          std::optional<std::uint32_t> seed = std::nullopt)
        : scheduling_(scheduling), seed_(seed) {}
    /// Stops the latest task and waits for it, so its callbacks may still run meanwhile.
    ~SearchThread() { stop(); }

    /// Stops the running task and queues this one. An earlier task that has not begun is dropped, and its
    /// callbacks are never called.
    void start(Task task);
    /// Stops the latest task, which still calls `finished` with its result.
    void stop();
    /// Clears the transposition table and the histories when the next task begins.
    void clearTables();

private:
    void serve(const std::stop_token& closing);

    Scheduling scheduling_;
    std::optional<std::uint32_t> seed_;
    std::mutex mutex_;
    std::condition_variable_any wakeUp_;
    std::optional<Task> waiting_;
    std::stop_source latestStop_;
    bool shouldClear_ = false;
    /// The thread is the last member, so that it ends before the others are destroyed.
    std::jthread thread_;
};

} // namespace adoube
