#include "jobs/background.h"

#include <QCoreApplication>

namespace adoube {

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
