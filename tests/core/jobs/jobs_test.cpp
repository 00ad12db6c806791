#include "jobs/restartable_job.h"
#include "support/test_runner.h"

#include <QSemaphore>

namespace adoube::test {

class JobsTest : public QObject {
    Q_OBJECT

    /// Lets every job end, and delivers what they have posted.
    void drain() {
        pool_.waitForDone();
        QCoreApplication::processEvents();
    }

    JobPool pool_;

private slots:
    void workRunsElsewhereAndItsResultComesBack() {
        QList<QThread*> threads;
        inBackground(pool_, this, &QThread::currentThread,
                     [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QTRY_COMPARE(threads.size(), 2);
        QVERIFY(threads[0] != thread() && threads[1] == thread());
    }

    void aResultIsDroppedIfItsOwnerHasGone() {
        QStringList delivered;
        auto gone = std::make_unique<QObject>();
        for (const auto& [owner, name] : {std::pair<QObject*, QString>(gone.get(), "gone"), {this, "alive"}})
            inBackground(
                pool_, owner, [text = name] { return text; },
                [&](const QString& text) { delivered << text; });
        gone.reset();
        drain();
        QCOMPARE(delivered, QStringList{"alive"});
    }

    void restartingStopsTheJobBefore() {
        RestartableJob job(pool_);
        QSemaphore restarted;
        std::atomic<bool> wasStopped = false;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start(
            this,
            [&](const std::stop_token& stop) {
                restarted.acquire();
                wasStopped = stop.stop_requested();
                return 1;
            },
            keep);
        job.start(this, [](const std::stop_token&) { return 2; }, keep);
        QVERIFY(job.isRunning());
        restarted.release();
        drain();
        QVERIFY(wasStopped && !job.isRunning());
        QCOMPARE(results, QList{2});
    }

    void aPostedTaskIsDroppedAfterAStop() {
        const std::stop_source source;
        const MainThreadPoster post(source.get_token());
        int runs = 0;
        post([&] { ++runs; });
        drain();
        post([&] { ++runs; });
        source.request_stop();
        drain();
        QCOMPARE(runs, 1);
    }
};

ADOUBE_TEST(JobsTest)

} // namespace adoube::test

#include "jobs_test.moc"
