#include "game/clock.h"
#include "support/test_runner.h"

namespace adoube::test {

using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    Clock clockFor(std::string_view white, std::string_view black) {
        return Clock(
            {{*parseTimeControl(white, PeriodUnit::Minutes), *parseTimeControl(black, PeriodUnit::Minutes)}},
            [this] { return now_; });
    }

    void think(Clock& clock, Color color, std::chrono::milliseconds time) {
        clock.run(color);
        now_ += time;
        clock.completeMove(color);
    }

    std::chrono::milliseconds now_{};

private slots:
    void readsControlsAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("tag");
        QTest::newRow("sudden death") << "5" << "300";
        QTest::newRow("half a minute") << "0.5+1" << "30+1";
        QTest::newRow("delay") << "5 d3" << "300d3";
        QTest::newRow("periods") << "40/90+30, 30+30" << "40/5400+30:1800+30";
        QTest::newRow("nothing") << "" << "";
        QTest::newRow("no time") << "0+5" << "";
        QTest::newRow("no moves") << "0/5" << "";
        QTest::newRow("period after the end") << "5, 5" << "";
        QTest::newRow("not a number") << "nan" << "";
    }

    void readsControlsAsPeopleWriteThem() {
        QFETCH(QString, typed);
        const auto control = parseTimeControl(typed.toStdString(), PeriodUnit::Minutes);
        QTEST(control ? QString::fromStdString(toText(*control)) : "", "tag");
    }

    void addsTheIncrementToTheMoverAlone() {
        Clock clock = clockFor("3+2", "1");
        think(clock, Color::White, 10s);
        QCOMPARE(clock.remaining(Color::White), 172s);
        QCOMPARE(clock.remaining(Color::Black), 60s);
    }

    void delayIsSpentOnceAcrossAPause() {
        Clock clock = clockFor("5d3", "5d3");
        think(clock, Color::White, 2s);
        QCOMPARE(clock.remaining(Color::White), 300s);
        clock.run(Color::White);
        now_ += 2s;
        clock.stop();
        now_ += 1h;
        think(clock, Color::White, 5s);
        QCOMPARE(clock.remaining(Color::White), 296s);
    }

    void grantsTheNextPeriodOnItsMove() {
        Clock clock = clockFor("2/90+30, 30+10", "1/1");
        think(clock, Color::White, 1min);
        QCOMPARE(clock.movesToGo(Color::White), 1);
        think(clock, Color::White, 1min);
        QCOMPARE(clock.remaining(Color::White), 119min);
        think(clock, Color::White, 0s);
        QCOMPARE(clock.remaining(Color::White), 119min + 10s);
        think(clock, Color::Black, 10s);
        think(clock, Color::Black, 10s);
        QCOMPARE(clock.remaining(Color::Black), 160s);
    }

    void warnsAndStopsAtZero() {
        Clock clock = clockFor("1", "1");
        clock.run(Color::Black);
        now_ += 49s;
        QVERIFY(!clock.isLow(Color::Black));
        now_ += 1s;
        QVERIFY(clock.isLow(Color::Black));
        now_ += 1h;
        QCOMPARE(clock.remaining(Color::Black), 0s);
    }
};

ADOUBE_TEST(ClockTest)

} // namespace adoube::test

#include "clock_test.moc"
