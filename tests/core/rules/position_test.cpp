#include "notation/fen.h"
#include "rules/chess960.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QSet>

namespace adoube::test {

class PositionTest : public QObject {
    Q_OBJECT

private slots:
    void refusesTheImpossible_data() {
        using enum SetupFault;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<SetupFault>("fault");
        QTest::addColumn<Color>("color");
        QTest::newRow("no king") << "8/8/8/8/8/8/8/4K3 w" << NoKing << Color::Black;
        QTest::newRow("two kings") << "4k3/8/8/8/8/8/8/K3K3 w" << SeveralKings << Color::White;
        QTest::newRow("nine pawns") << "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w" << TooManyPawns << Color::White;
        QTest::newRow("seventeen men")
            << "rnbqkbnr/pppppppp/n7/8/8/8/8/4K3 w" << TooManyPieces << Color::Black;
        QTest::newRow("pawn on the eighth") << "P3k3/8/8/8/8/8/8/4K3 w" << PawnOnBackRank << Color::White;
        QTest::newRow("king can be taken") << "4k3/8/8/8/8/8/4R3/4K3 w" << WaitingSideInCheck << Color::Black;
        QTest::newRow("kings touch") << "8/8/8/8/8/8/4k3/4K3 b" << WaitingSideInCheck << Color::White;
        QTest::newRow("two knights check") << "4k3/8/3N1N2/8/8/8/8/4K3 b" << ImpossibleCheck << Color::Black;
        QTest::newRow("triple check") << "R3k2R/8/3N4/8/8/8/8/4K3 b" << ImpossibleCheck << Color::Black;
        QTest::newRow("no pawn passed")
            << "4k3/8/8/8/8/8/8/4K3 w - e6" << ImpossibleEnPassant << Color::Black;
    }

    void refusesTheImpossible() {
        QFETCH(QString, fen);
        QFETCH(SetupFault, fault);
        QFETCH(Color, color);
        const auto position = Position::from(*parseSetup(fen.toStdString()));
        QVERIFY(!position);
        QCOMPARE(position.error(), (SetupError{fault, color}));
    }

    void keyFollowsTheMovesAsIfMadeAfresh() {
        std::mt19937 random(2);
        for (int game = 0; game < 400; ++game) {
            const Position start = *Position::from(Setup::opening(chess960Start(game * 2)));
            const Position position = randomGame(random, start, game % 120).current();
            QCOMPARE(*Position::from(position.setup()), position);
        }
    }

    void chess960HasThatManyStarts() {
        QSet<QString> starts;
        for (int number = 0; number < chess960StartCount; ++number)
            starts.insert(fenOf(*Position::from(Setup::opening(chess960Start(number)))));
        QCOMPARE(starts.size(), 960);
        QVERIFY(starts.contains("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"));
        QCOMPARE(chess960Start(518), Board::standard());
    }

    void kingCastlesByLeapOrOntoHisRook() {
        const Position position = positionOf("4k3/8/8/8/8/8/8/R3K2R w KQ");
        QCOMPARE(findMove(position, Square::E1, Square::G1), moveOf(position, "O-O"));
        QCOMPARE(findMove(position, Square::E1, Square::A1), moveOf(position, "O-O-O"));
        const Position beside = positionOf("4k3/8/8/8/8/8/8/5K1R w H");
        QCOMPARE(findMove(beside, Square::F1, Square::G1), moveOf(beside, "Kg1"));
    }

    void knowsAnOverfullBoard() {
        QVERIFY(!hasTooManyPromotedPieces(positionOf("4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w").board()));
        QVERIFY(hasTooManyPromotedPieces(positionOf("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w").board()));
    }
};

ADOUBE_TEST(PositionTest)

} // namespace adoube::test

#include "position_test.moc"
