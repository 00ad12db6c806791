#pragma once

#include "jobs/background.h"

namespace adoube {

/// Runs background work of which only the newest result matters: each start cancels the one before. Use it on
/// its owner's thread only.
class RestartableJob {
public:
    explicit RestartableJob(QThreadPool& pool) : pool_(pool) {}
    RestartableJob(const RestartableJob&) = delete;
    RestartableJob& operator=(const RestartableJob&) = delete;
    ~RestartableJob() { cancel(); }

    /// Runs `work(stop_token)` on the pool, then `done(result)` on `owner`'s thread, unless the job has been
    /// cancelled or restarted by then.
    template <typename Work, typename Done>
    void start(QObject* owner, Work work, Done done) {
        cancel();
        isRunning_ = true;
        const std::stop_token stop = source_.get_token();
        inBackground(
            pool_, owner, [work = std::move(work), stop] { return work(stop); },
            [this, done = std::move(done), stop](auto&& result) {
                if (stop.stop_requested())
                    return;
                isRunning_ = false;
                done(std::forward<decltype(result)>(result));
            });
    }

    /// Asks the work to stop and discards its result. It does not wait.
    void cancel() {
        std::exchange(source_, {}).request_stop();
        isRunning_ = false;
    }
    bool isRunning() const { return isRunning_; }

private:
    QThreadPool& pool_;
    std::stop_source source_;
    bool isRunning_ = false;
};

} // namespace adoube
