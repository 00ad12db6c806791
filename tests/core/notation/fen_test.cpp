#include "notation/fen.h"
#include "rules/chess960.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class FenTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatHolds_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("written");
        QTest::newRow("start") << startFen << startFen;
        QTest::newRow("fields left off") << "4k3/8/8/8/8/8/8/4K3" << "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        QTest::newRow("right without its rook")
            << "4k3/8/8/8/8/8/8/R3K3 w Kq" << "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
        QTest::newRow("rook off its corner")
            << "4k3/8/8/8/8/8/8/4K1R1 w K" << "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1";
        QTest::newRow("Shredder") << "4k3/8/8/8/8/8/8/1R2K1RR w GB" << "4k3/8/8/8/8/8/8/1R2K1RR w GQ - 0 1";
        QTest::newRow("idle en passant")
            << "4k3/8/8/8/4P3/8/8/4K3 b - e3" << "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1";
        QTest::newRow("legal en passant")
            << "4k3/8/8/8/3pP3/8/8/4K3 b - e3" << "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1";
        QTest::newRow("pinned on the rank")
            << "8/8/8/8/k2pP2R/8/8/4K3 b - e3" << "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1";
    }

    void writesWhatHolds() {
        QFETCH(QString, fen);
        QTEST(fenOf(positionOf(fen)), "written");
    }

    void namesTheBadField_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<FenField>("field");
        QTest::newRow("empty") << "" << FenField::Placement;
        QTest::newRow("seven ranks") << "4k3/8/8/8/8/8/4K3 w" << FenField::Placement;
        QTest::newRow("long rank") << "4k4/8/8/8/8/8/8/4K3 w" << FenField::Placement;
        QTest::newRow("turn") << "4k3/8/8/8/8/8/8/4K3 x" << FenField::Turn;
        QTest::newRow("castling") << "4k3/8/8/8/8/8/8/4K3 w X" << FenField::Castling;
        QTest::newRow("en passant") << "4k3/8/8/8/8/8/8/4K3 w - e9" << FenField::EnPassant;
        QTest::newRow("negative clock") << "4k3/8/8/8/8/8/8/4K3 w - - -1 1" << FenField::Counters;
        QTest::newRow("huge number") << "4k3/8/8/8/8/8/8/4K3 w - - 0 2147483647" << FenField::Counters;
    }

    void namesTheBadField() {
        QFETCH(QString, fen);
        const auto setup = parseSetup(fen.toStdString());
        QVERIFY(!setup);
        QTEST(setup.error(), "field");
    }

    void survivesARoundTrip() {
        std::mt19937 random(3);
        for (int game = 0; game < 300; ++game) {
            const Position start = *Position::from(Setup::opening(chess960Start(game * 3)));
            const Position position = randomGame(random, start, game % 80).current();
            QCOMPARE(positionOf(fenOf(position), Variant::Chess960), position);
        }
    }
};

ADOUBE_TEST(FenTest)

} // namespace adoube::test

#include "fen_test.moc"
