#include "document/save_queue.h"
#include "support/test_runner.h"

namespace adoube::test {

class SaveQueueTest : public QObject {
    Q_OBJECT

    void add(SaveQueue& queue, const QString& name) {
        queue.add([this](const SaveQueue::Report& report) { started_.push_back(report); },
                  [this, name](const std::optional<FileError>& error) {
                      answers_ << name + (error ? " failed" : " saved");
                  });
    }

    std::deque<SaveQueue::Report> started_;
    QStringList answers_;

private slots:
    void init() {
        started_.clear();
        answers_.clear();
    }

    void savesRunOneAtATimeAndOutliveAFailure() {
        SaveQueue queue;
        add(queue, "first");
        add(queue, "second");
        QCOMPARE(started_.size(), 1U);
        started_[0](FileError());
        QCOMPARE(started_.size(), 2U);
        started_[1](std::nullopt);
        QCOMPARE(answers_.join(", "), "first failed, second saved");
        QVERIFY(queue.isEmpty());
    }

    void eachRefusedSaveIsAnsweredAndTheRunningOneIsNot() {
        SaveQueue queue;
        add(queue, "running");
        queue.hold();
        add(queue, "one");
        add(queue, "two");
        queue.refuseWaiting({});
        add(queue, "held");
        started_[0](std::nullopt);
        QCOMPARE(answers_.join(", "), "one failed, two failed, running saved");
        QCOMPARE(started_.size(), 1U);
        queue.resume();
        QCOMPARE(started_.size(), 2U);
    }
};

ADOUBE_TEST(SaveQueueTest)

} // namespace adoube::test

#include "save_queue_test.moc"
