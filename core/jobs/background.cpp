#include "jobs/background.h"

#include <QCoreApplication>
#include <QPointer>

namespace adoube {

QThreadPool* backgroundPool() {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        // A save must not queue behind the reading of two large files.
        pool->setMaxThreadCount(QThread::idealThreadCount() + 4);
    }
    return pool;
}

void MainThreadPoster::operator()(std::function<void()> task) const {
    if (stop_.stop_requested())
        return;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop = stop_, task = std::move(task)] {
            if (!stop.stop_requested())
                task();
        },
        Qt::QueuedConnection);
}

} // namespace adoube
