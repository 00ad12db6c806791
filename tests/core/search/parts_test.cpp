#include "search/evaluation.h"
#include "search/static_exchange.h"
#include "search/time_manager.h"
#include "search/transposition_table.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class SearchPartsTest : public QObject {
    Q_OBJECT

private slots:
    void evaluatesBothColoursAlike() {
        std::mt19937 random(2);
        for (int game = 0; game < 200; ++game) {
            const Position position = randomGame(random, {}, 2 * game).current();
            Setup mirror{.turn = opposite(position.turn()), .halfmoveClock = position.halfmoveClock()};
            for (const Square square : position.board().occupied()) {
                const Piece piece = *position.board().pieceAt(square);
                mirror.board.add(relativeSquare(Color::Black, square), {opposite(piece.color), piece.role});
            }
            QCOMPARE(evaluate(*Position::from(mirror)), evaluate(position));
        }
    }

    void weighsExchanges_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("value");
        QTest::newRow("free pawn") << "4k3/8/8/3p4/8/8/8/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("guarded pawn") << "4k3/8/4p3/3p4/8/8/8/3RK3 w" << "Rxd5" << -400;
        QTest::newRow("battery") << "3rk3/8/8/3p4/8/8/3R4/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("king may not retake") << "8/8/4k3/3p4/8/8/3R4/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("en passant") << "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6" << "exd6" << 0;
        QTest::newRow("promotion") << "7r/P7/4k3/8/8/8/8/4K3 w" << "a8=Q" << -100;
    }

    void weighsExchanges() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const Position position = positionOf(fen);
        QTEST(staticExchangeValue(position, moveOf(position, move)), "value");
    }

    void recountsAStoredMateFromTheNewPly() {
        TranspositionTable table(Megabytes{1});
        const PositionKey key = Position().key();
        QVERIFY(!table.find(key, 0));
        table.store(key, 4, {.move = moveOf({}, "e4"), .value = -mateAt(10), .depth = maxDepth});
        const TranspositionEntry entry = table.find(key, 2).value_or(TranspositionEntry{});
        QCOMPARE(entry.value, -mateAt(8));
        QCOMPARE(entry.depth, maxDepth);
        QCOMPARE(entry.move, moveOf({}, "e4"));
    }

    void neverPlansToSpendTheWholeClock() {
        using std::chrono::milliseconds;
        for (const int remaining : {1, 50, 60'000}) {
            for (const int moves : {1, 40}) {
                const TimePlan plan =
                    planTime({.clock = {{milliseconds(remaining), milliseconds(30'000), moves}}});
                QVERIFY(*plan.target <= *plan.maximum && *plan.maximum < milliseconds(remaining));
            }
        }
    }

    void keepsAReserveThroughALongGame() {
        using namespace std::chrono_literals;
        TimeBudget clock{2s, 20ms};
        for (int move = 0; move < 300; ++move) {
            // On average, a search overruns its target by less than a quarter.
            const std::chrono::milliseconds spent = *planTime({.clock = clock}).target * 5 / 4;
            QVERIFY(spent >= clock.increment / 2);
            clock.remaining -= spent;
            QVERIFY(clock.remaining >= 120ms);
            clock.remaining += clock.increment;
        }
    }

    void stillThinksInsideTheReserve() {
        using namespace std::chrono_literals;
        QVERIFY(*planTime({.clock = TimeBudget{150ms, 0ms}}).target > 0ms);
    }
};

ADOUBE_TEST(SearchPartsTest)

} // namespace adoube::test

#include "parts_test.moc"
