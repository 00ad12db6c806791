#pragma once

#include "search/scheduling.h"
#include "search/searcher.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace adoube {

/// Runs a Searcher on a thread of its own, which starts on first use and sleeps between searches.
/// Only the destructor waits, and only for the search to notice that it is stopped.
class SearchThread {
public:
    /// Both callbacks run on the search's thread, and may call back into this class.
    struct Task {
        SearchRequest request;
        SearchResources resources;
        SearchProgress progress;
        std::function<void(const SearchResult&)> finished;
    };

    /// Without a seed, the choices that are drawn by lot differ from run to run.
    explicit SearchThread(Scheduling scheduling = Scheduling::Normal,
                          std::optional<std::uint32_t> seed = std::nullopt)
        : scheduling_(scheduling), seed_(seed) {}
    ~SearchThread() { stop(); }

    /// Stops the task before it. One that has not yet begun is dropped without a word.
    void start(Task task);
    /// The latest task still reports its result.
    void stop();
    /// Takes effect when the next task begins.
    void forget();

private:
    void serve(const std::stop_token& closing);

    Scheduling scheduling_;
    std::optional<std::uint32_t> seed_;
    std::mutex mutex_;
    std::condition_variable_any wakeUp_;
    std::optional<Task> waiting_;
    std::stop_source latestStop_;
    bool shouldForget_ = false;
    std::jthread thread_; // last, so that it ends before the rest is destroyed
};

} // namespace adoube
