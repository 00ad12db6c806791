#pragma once

#include "jobs/background.h"

namespace adoube {

/// Background work of which only the newest matters: each start stops what was started before.
class RestartableJob {
public:
    explicit RestartableJob(QThreadPool& pool) : pool_(pool) {}
    RestartableJob(const RestartableJob&) = delete;
    RestartableJob& operator=(const RestartableJob&) = delete;
    ~RestartableJob() { cancel(); }

    /// `work` takes a stop token.
    template <typename Work, typename Done>
    void start(QObject* owner, Work work, Done done) {
        cancel();
        isRunning_ = true;
        const std::stop_token stop = source_.get_token();
        inBackground(
            pool_, owner, [work = std::move(work), stop] { return work(stop); },
            [this, done = std::move(done), stop](auto result) {
                if (stop.stop_requested())
                    return;
                isRunning_ = false;
                done(std::move(result));
            });
    }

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
