#include "controllers/background.h"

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

} // namespace adoube
