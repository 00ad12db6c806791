#include "motifs/illegal_moves.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class IllegalMovesTest : public QObject {
    Q_OBJECT

private slots:
    void theReasonIsNamed_data() {
        using enum Offence;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<Offence>("offence");
        QTest::newRow("Nf4") << startFen << WrongWay;
        QTest::newRow("Ne2") << startFen << OwnPieceThere;
        QTest::newRow("Bc4") << startFen << PathBlocked;
        QTest::newRow("e5") << startFen << PawnTooFar;
        QTest::newRow("exd3") << startFen << NothingToTake;
        QTest::newRow("e3e4") << "4k3/8/8/8/4p3/4P3/8/4K3 w" << PawnBlocked;
        QTest::newRow("exd6") << "4k3/8/8/3pP3/8/8/8/4K3 w" << NoEnPassant;
        QTest::newRow("Ra2") << "4r1k1/8/8/8/8/8/8/R3K3 w" << IgnoresCheck;
        QTest::newRow("Nc3") << "4r1k1/8/8/8/8/8/4N3/4K3 w" << ExposesKing;
        QTest::newRow("Kd1") << "3r2k1/8/8/8/8/8/8/4K3 w" << KingIntoCheck;
        QTest::newRow("O-O") << "5rk1/8/8/8/8/8/8/4K2R w K" << CastlingThroughCheck;
        QTest::newRow("0-0") << "4r1k1/8/8/8/8/8/8/4K2R w K" << CastlingOutOfCheck;
        QTest::newRow("e1g1") << "k5r1/8/8/8/8/8/8/4K2R w K" << KingIntoCheck;
        QTest::newRow("O-O-O") << "6k1/8/8/8/8/8/8/RN2K3 w Q" << CastlingBlocked;
        QTest::newRow("e1c1") << "6k1/8/8/8/8/8/8/R3K2R w K" << CastlingRightLost;
    }

    void theReasonIsNamed() {
        QFETCH(QString, fen);
        QFETCH(Offence, offence);
        const auto why = whyIllegal(positionOf(fen), QTest::currentDataTag());
        QVERIFY(why);
        QCOMPARE(why->offence, offence);
    }

    /// "Pinned" and "still in check" are what is left when no other reason fits, so they are the ones to
    /// doubt.
    void aKingSaidToBeInCheckWouldBe() {
        std::mt19937 random(9);
        int seen = 0;
        for (int round = 0; round < 150; ++round) {
            const Position position = randomGame(random, {}, 20 + round).current();
            for (const Square from : position.board().pieces(position.turn())) {
                for (const Square to : allSquares) {
                    const auto why = whyIllegal(position, from, to);
                    if (!why ||
                        (why->offence != Offence::ExposesKing && why->offence != Offence::IgnoresCheck))
                        continue;
                    Board board = position.board();
                    board.set(to, board.pieceAt(from));
                    board.set(from, std::nullopt);
                    QVERIFY(board.attackers(opposite(position.turn()), position.king(position.turn())).any());
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 50);
    }
};

ADOUBE_TEST(IllegalMovesTest)

} // namespace adoube::test

#include "illegal_moves_test.moc"
