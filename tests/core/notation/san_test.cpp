#include "notation/coordinates.h"
#include "notation/san.h"
#include "rules/chess960.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class SanTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheStandardForm_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("san");
        const QString queens = "8/7k/8/8/Q7/8/8/Q2Q3K w";
        QTest::newRow("long") << startFen << "Ng1-f3" << "Nf3";
        QTest::newRow("coordinates") << startFen << "g1f3" << "Nf3";
        QTest::newRow("by file") << queens << "d1d4" << "Qdd4";
        QTest::newRow("by rank") << queens << "a4d4" << "Q4d4";
        QTest::newRow("by both") << queens << "a1d4" << "Qa1d4";
        QTest::newRow("pinned rival") << "4k3/8/8/8/1b6/2N5/8/4K1N1 w" << "Nge2" << "Ne2";
        QTest::newRow("en passant") << "4k3/8/8/3pP3/8/8/8/4K3 w - d6" << "ed" << "exd6";
        QTest::newRow("promotion") << "1n2k3/P7/8/8/8/8/8/4K3 w" << "ab8Q" << "axb8=Q+";
        QTest::newRow("to a bishop") << "4k3/P7/8/8/8/8/8/4K3 w" << "a7a8b" << "a8=B";
        QTest::newRow("noughts") << "3k4/8/8/8/8/8/8/R3K3 w Q" << "0-0-0" << "O-O-O+";
        QTest::newRow("mate") << "k7/8/1K6/8/8/8/8/7R w" << "Rh8" << "Rh8#";
        QTest::newRow("pass") << startFen << "Z0" << "--";
    }

    void writesTheStandardForm() {
        QFETCH(QString, fen);
        QFETCH(QString, typed);
        const Position position = positionOf(fen);
        QTEST(QString::fromStdString(toSan(position, moveOf(position, typed))), "san");
    }

    void tellsErrorsApart_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<MoveError>("error");
        QTest::newRow("no such piece") << startFen << "Sf3" << MoveError::Malformed;
        QTest::newRow("no such square") << startFen << "e9" << MoveError::Malformed;
        QTest::newRow("nothing") << startFen << "" << MoveError::Malformed;
        QTest::newRow("too far") << startFen << "e5" << MoveError::Illegal;
        QTest::newRow("wrong man") << startFen << "Bg1f3" << MoveError::Illegal;
        QTest::newRow("obstructed") << startFen << "O-O" << MoveError::Illegal;
        QTest::newRow("a push is no capture") << "4k3/8/8/3p4/4P3/8/8/4K3 w" << "d5" << MoveError::Illegal;
        QTest::newRow("pass in check") << "4k3/8/8/8/8/8/8/r3K3 w" << "--" << MoveError::Illegal;
        QTest::newRow("two rooks") << "4k3/8/8/8/8/8/4K3/R6R w" << "Rd1" << MoveError::Ambiguous;
        QTest::newRow("promotion to what") << "4k3/P7/8/8/8/8/8/4K3 w" << "a8" << MoveError::Ambiguous;
    }

    void tellsErrorsApart() {
        QFETCH(QString, fen);
        QFETCH(QString, typed);
        const auto move = parseSan(positionOf(fen), typed.toStdString());
        QVERIFY(!move);
        QTEST(move.error(), "error");
    }

    void castlingHasTwoCoordinateForms() {
        const Move move = moveOf(positionOf("4k3/8/8/8/8/8/8/4K2R w K"), "O-O");
        QCOMPARE(toCoordinates(move), "e1g1");
        QCOMPARE(toCoordinates(move, Variant::Chess960), "e1h1");
    }

    void everyMoveSurvivesARoundTrip() {
        std::mt19937 random(4);
        for (int game = 0; game < 480; ++game) {
            const Position start = *Position::from(Setup::opening(chess960Start(game * 2)));
            const Position position = randomGame(random, start, game % 160).current();
            for (const Move move : legalMoves(position)) {
                QCOMPARE(*parseSan(position, toSan(position, move)), move);
                QCOMPARE(parseCoordinates(position, toCoordinates(move, Variant::Chess960)), move);
            }
        }
    }
};

ADOUBE_TEST(SanTest)

} // namespace adoube::test

#include "san_test.moc"
