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
        QTest::newRow("Chess960") << "4k3/8/8/8/8/8/8/4K1R1 w K" << "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1";
        QTest::newRow("stale after castling")
            << "r3k2r/8/8/8/8/8/8/R4RK1 w KQkq" << "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1";
        QTest::newRow("stale after a king's move")
            << "r3k2r/8/8/8/8/8/8/R2K3R w KQkq" << "r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 1";
        QTest::newRow("stale after a rook's move")
            << "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq" << "r3k2r/8/8/8/8/8/8/1R2K2R w Kkq - 0 1";
        QTest::newRow("unlike sides")
            << "r3k2r/8/8/8/8/8/8/R2K3R w HAha" << "r3k2r/8/8/8/8/8/8/R2K3R w HAha - 0 1";
        QTest::newRow("unknown counters")
            << "4k3/8/8/8/8/8/8/4K3 w - - - -" << "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        QTest::newRow("a counter that touches")
            << "4k3/8/8/8/3pP3/8/8/4K3 b - e30 7" << "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7";
        QTest::newRow("rights that touch")
            << "4k3/8/8/8/8/8/8/4K2R w K- 3 7" << "4k3/8/8/8/8/8/8/4K2R w K - 3 7";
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
        QTEST(fenOf(*parseFen(fen.toStdString())), "written");
    }

    void inStandardChessOnlyTheCornerRooksCastle() {
        QVERIFY(parseFen("4k3/8/8/8/8/8/8/4K1R1 w K", Variant::Standard)->castlingRooks().empty());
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
            QCOMPARE(*parseFen(toFen(position)), position);
        }
    }
};

ADOUBE_TEST(FenTest)

} // namespace adoube::test

#include "fen_test.moc"
