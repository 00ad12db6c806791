#include "play/thinking_time.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

using namespace std::chrono_literals;

class ThinkingTimeTest : public QObject {
    Q_OBJECT

    static constexpr const char* quietGame =
        "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 h3 h6 O-O O-O a3 a6 b4 Ba7 Be3 Be6";

    /// Returns many thinking times, from the shortest up.
    static std::vector<std::chrono::milliseconds> timesAfter(const QString& moves, TimeBudget clock) {
        const auto situation = policy::Situation::at(historyOf(startFen, moves), Elo{1500});
        std::mt19937 random(1);
        std::vector<std::chrono::milliseconds> times(101);
        std::ranges::generate(times, [&] { return thinkingTime(situation, clock, random); });
        std::ranges::sort(times);
        return times;
    }

private slots:
    void followsThePositionAndTheClock() {
        const TimeBudget rapid{10min, 5s};
        const auto quiet = timesAfter(quietGame, rapid)[50];
        QVERIFY(quiet > 6s && quiet < 40s);
        QVERIFY(timesAfter(QString(quietGame) + " Bxe6", rapid)[50] < quiet / 2);
        QVERIFY(timesAfter("e4", rapid)[50] < quiet / 3);
        QVERIFY(timesAfter(quietGame, {1min})[50] < quiet / 5);
    }

    void neverEndangersTheClockOrThePlayersPatience() {
        QVERIFY(timesAfter(quietGame, {2s, 30s}).back() <= 250ms);
        QVERIFY(timesAfter(quietGame, {1min, 0s, 1}).back() < 10s);
        QVERIFY(timesAfter(quietGame, {2h, 30s}).back() <= 90s);
    }
};

ADOUBE_TEST(ThinkingTimeTest)

} // namespace adoube::test

#include "thinking_time_test.moc"
