#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>
#include <memory>
#include <stop_token>

namespace adoube {

/// Not Qt's global pool: QPainter waits on that one, so long work there would freeze the window.
QThreadPool* backgroundPool();

/// Runs `work` on a pool, then hands its result to `done` on `owner`'s thread, if `owner` still lives.
template <typename Work, typename Done>
void inBackground(QObject* owner, Work work, Done done, QThreadPool* pool = backgroundPool()) {
    using Value = std::invoke_result_t<Work>;
    // QFuture wants a value that it can default-construct.
    auto* watcher = new QFutureWatcher<std::shared_ptr<Value>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner,
                     [watcher, done = std::move(done)]() mutable {
                         watcher->deleteLater();
                         done(std::move(*watcher->result()));
                     });
    watcher->setFuture(
        QtConcurrent::run(pool, [work = std::move(work)] { return std::make_shared<Value>(work()); }));
}

/// Lets any thread have something done on the main thread, unless a stop has been requested by then. Whoever
/// owns what is touched there requests the stop before it goes.
class MainThreadPoster {
public:
    explicit MainThreadPoster(std::stop_token stop) : stop_(std::move(stop)) {}

    void operator()(std::function<void()> task) const;

private:
    std::stop_token stop_;
};

} // namespace adoube
