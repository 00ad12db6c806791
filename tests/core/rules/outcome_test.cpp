#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class OutcomeTest : public QObject {
    Q_OBJECT

private slots:
    void endsByItself_data() {
        using enum EndReason;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Result>("result");
        QTest::addColumn<EndReason>("reason");
        QTest::newRow("mate") << startFen << "f3 e5 g4 Qh4" << Result::BlackWins << Checkmate;
        QTest::newRow("stalemate") << "k7/8/8/1Q6/8/8/8/K7 w" << "Qb6" << Result::Draw << Stalemate;
        QTest::newRow("last pawn taken")
            << "k7/8/8/8/8/8/p7/KN6 w" << "Kxa2" << Result::Draw << InsufficientMaterial;
        QTest::newRow("fivefold") << startFen << QString("Nf3 Nf6 Ng1 Ng8 ").repeated(4) << Result::Draw
                                  << Fivefold;
        QTest::newRow("75 moves") << "k7/8/1K6/8/8/8/8/7R w - - 149 99" << "Rh2" << Result::Draw
                                  << SeventyFiveMoves;
        QTest::newRow("mate on the 75th")
            << "k7/8/1K6/8/8/8/8/7R w - - 149 99" << "Rh8" << Result::WhiteWins << Checkmate;
    }

    void endsByItself() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(Result, result);
        QFETCH(EndReason, reason);
        QVERIFY(!automaticOutcome(historyOf(fen, moves.left(moves.trimmed().lastIndexOf(' ') + 1))));
        QCOMPARE(automaticOutcome(historyOf(fen, moves)), (Outcome{result, reason}));
    }

    void threefoldAndFiftyMovesNeedAClaim() {
        const History repeated = historyOf(startFen, "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8");
        QVERIFY(!automaticOutcome(repeated));
        QCOMPARE(claimableDraws(repeated), std::vector{EndReason::Threefold});
        QVERIFY(claimableDraws(historyOf("k7/8/8/8/8/8/8/K6R w - - 98 99", "Rh2")).empty());
        QCOMPARE(claimableDraws(historyOf("k7/8/8/8/8/8/8/K6R w - - 99 99", "Rh2")),
                 std::vector{EndReason::FiftyMoves});
    }

    void repetitionHeedsOnlyALegalEnPassant() {
        const QString moves = "d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8";
        QCOMPARE(historyOf("4r1k1/3p4/8/4P3/8/8/8/4K1N1 b", moves).occurrences(), 3);
        QCOMPARE(historyOf("r5k1/3p4/8/4P3/8/8/8/4K1N1 b", moves).occurrences(), 2);
    }

    void repetitionHeedsCastlingRights() {
        QCOMPARE(historyOf("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8").occurrences(), 1);
    }

    void knowsWhoCanMate_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("white");
        QTest::addColumn<bool>("black");
        QTest::newRow("knight") << "k7/8/8/8/8/8/8/KN6 w" << false << false;
        QTest::newRow("two knights") << "k7/8/8/8/8/8/8/KNN5 w" << true << false;
        QTest::newRow("knight v knight") << "kn6/8/8/8/8/8/8/KN6 w" << true << true;
        QTest::newRow("knight v pawn") << "k7/p7/8/8/8/8/8/KN6 w" << true << true;
        QTest::newRow("knight v queen") << "kq6/8/8/8/8/8/8/KN6 w" << false << true;
        QTest::newRow("bishop v rook") << "kr6/8/8/8/8/8/8/KB6 w" << false << true;
        QTest::newRow("like bishops") << "kb6/8/8/8/8/8/8/K1B5 w" << false << false;
        QTest::newRow("unlike bishops") << "kb6/8/8/8/8/8/8/KB6 w" << true << true;
    }

    void knowsWhoCanMate() {
        QFETCH(QString, fen);
        const Board board = positionOf(fen).board();
        QTEST(canMate(board, Color::White), "white");
        QTEST(canMate(board, Color::Black), "black");
    }

    void forfeitIsADrawAgainstASideThatCannotMate() {
        const Board board = positionOf("kr6/8/8/8/8/8/8/KB6 w").board();
        QCOMPARE(forfeit(board, Color::Black, EndReason::FlagFall).result, Result::Draw);
        QCOMPARE(forfeit(board, Color::White, EndReason::Resignation).result, Result::BlackWins);
    }
};

ADOUBE_TEST(OutcomeTest)

} // namespace adoube::test

#include "outcome_test.moc"
