#include "support/test_runner.h"
#include "uci/deadline.h"

namespace adoube::test {

class DeadlineTest : public QObject {
    Q_OBJECT

    using Deadline = uci::Deadline;
    using ProcessActivity = uci::ProcessActivity;
    using Time = std::chrono::milliseconds;

    /// The whole seconds until it passes, for an engine with those vitals at each time.
    template <typename Engine>
    static qint64 secondsUntil(Deadline deadline, Engine activityAt) {
        Time now = deadline.begin(activityAt(Time(0)));
        while (const auto more = deadline.extension(activityAt(now)))
            now += *more;
        return now.count() / 1000;
    }

    static constexpr Time reply{15'000};
    static constexpr Time stop{3'000};
    static constexpr Time loaded{40'000};

private slots:
    void anEngineThatDoesNothingIsNotWaitedFor() {
        const auto asleep = [](Time) {
            return ProcessActivity{.bytesWritten = 80, .processorTime = Time(900)};
        };
        QCOMPARE(secondsUntil(Deadline::afterSilence(reply), asleep), 15);
        QCOMPARE(secondsUntil(Deadline::afterWork(stop), asleep), 3);
    }

    void aStartIsWaitedForWhileThereIsAnySignOfLife() {
        const auto printing = [](Time now) {
            return ProcessActivity{.bytesWritten = static_cast<std::uint64_t>(std::min(now, loaded).count())};
        };
        const auto computing = [](Time now) {
            return ProcessActivity{.processorTime = std::min(now, loaded)};
        };
        const auto starved = [](Time now) { return ProcessActivity{.isRunnable = now < loaded}; };
        QCOMPARE(secondsUntil(Deadline::afterSilence(reply), printing), 60);
        QCOMPARE(secondsUntil(Deadline::afterSilence(reply), computing), 60);
        QCOMPARE(secondsUntil(Deadline::afterSilence(reply), starved), 45);
    }

    void aBusyMachineIsNotHeldAgainstASearch() {
        const auto alone = [](Time now) { return ProcessActivity{.processorTime = now, .isRunnable = true}; };
        const auto crowded = [](Time now) {
            return ProcessActivity{.processorTime = now / 10, .isRunnable = true};
        };
        QCOMPARE(secondsUntil(Deadline::afterWork(stop), alone), 3);
        QCOMPARE(secondsUntil(Deadline::afterWork(stop), crowded), 30);
        QCOMPARE(secondsUntil(Deadline::afterWork(stop).allowingWork(reply), alone), 15);
        QCOMPARE(secondsUntil(Deadline::after(stop), crowded), 3);
    }

    void noEngineIsWaitedForForEver() {
        const auto chattering = [](Time now) {
            return ProcessActivity{.bytesWritten = static_cast<std::uint64_t>(now.count())};
        };
        QCOMPARE(secondsUntil(Deadline::afterSilence(reply), chattering), 1800);
        QCOMPARE(secondsUntil(Deadline::afterWork(stop), chattering), 72);
    }
};

ADOUBE_TEST(DeadlineTest)

} // namespace adoube::test

#include "deadline_test.moc"
