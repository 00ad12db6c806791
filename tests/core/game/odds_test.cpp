#include "game/arbiter.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <algorithm>

namespace adoube::test {

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void setsUpTheRung_data() {
        QTest::addColumn<Odds>("odds");
        QTest::addColumn<QString>("fen");
        QTest::newRow("pawn and move")
            << oddsOf(OddsKind::PawnAndMove) << "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        QTest::newRow("by White") << oddsOf(OddsKind::PawnAndMove, Color::White)
                                  << "rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1";
        QTest::newRow("rook") << oddsOf(OddsKind::Rook)
                              << "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
        QTest::newRow("by Black") << oddsOf(OddsKind::Rook, Color::Black)
                                  << "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQk - 0 1";
        QTest::newRow("exchange") << oddsOf(OddsKind::Exchange)
                                  << "1rbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kk - 0 1";
        QTest::newRow("queen for rook")
            << oddsOf(OddsKind::QueenForRook) << "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQk - 0 1";
    }

    void setsUpTheRung() {
        QFETCH(Odds, odds);
        QTEST(fenOf(startOf(odds)), "fen");
    }

    void knowsEveryRungWithOrWithoutOurTag() {
        for (const OddsKind kind : allStandardOdds) {
            for (const Color giver : allColors) {
                const Odds odds = oddsOf(kind, giver);
                Game game = gameAt(odds);
                QCOMPARE(parseOddsName(oddsName(kind)), kind);
                QCOMPARE(recogniseOdds(game), odds);

                const Arbiter arbiter(game);
                while (const auto move = arbiter.customaryMove(game, game.endOfLine()))
                    game.add(game.endOfLine(), *move);
                if (kind == OddsKind::Draw)
                    continue; // nothing on the board shows it
                game.tags() = {};
                const bool looksLevel = kind == OddsKind::Move && giver == Color::Black;
                QCOMPARE(recogniseOdds(game), looksLevel ? std::nullopt : std::optional(odds));
            }
        }
    }

    void recognisesWhatFilesHold_data() {
        using enum OddsKind;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<Odds>("odds");
        QTest::newRow("e4 played") << "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
                                   << oddsOf(PawnAndTwo);
        QTest::newRow("both played") << "rnbqkbnr/ppppp1pp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"
                                     << oddsOf(PawnAndTwo);
        QTest::newRow("pawn on a3") << "rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/1NBQKBNR w KQkq" << oddsOf(Rook);
        QTest::newRow("knight and move")
            << "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" << Odds{Knight, Color::Black, 1};
        QTest::newRow("rook, pawn and two")
            << "1nbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQk" << Odds{RookAndPawn, Color::Black, 2};
    }

    void recognisesWhatFilesHold() {
        QFETCH(QString, fen);
        QFETCH(Odds, odds);
        QCOMPARE(recogniseOdds(Game(positionOf(fen))), odds);
    }

    void anOpeningPositionIsNotOdds() {
        for (const char* moves : {"", "e4", "e4 e5", "Nf3 Nf6 Nc3"})
            QVERIFY2(!recogniseOdds(Game(historyOf(startFen, moves).current())), moves);
    }

    void freeMovesStayInTheReceiversHalf() {
        Game game = gameAt(oddsOf(OddsKind::PawnAndTwo));
        const Arbiter arbiter(game);
        const NodeId first = addLine(game, "e4");
        QVERIFY(arbiter.mustPass(game, first));
        const NodeId second = addLine(game, "--", first);
        const MoveList allowed = arbiter.allowedMoves(game, second);
        QCOMPARE(std::ranges::count(allowed, Move(Square::D1, Square::G4)), 1);
        QCOMPARE(std::ranges::count(allowed, Move(Square::D1, Square::H5)), 0);
        QVERIFY(!arbiter.mustPass(game, addLine(game, "d4", second)));
    }

    void aDrawIsTheReceiversWinAtDrawOdds() {
        const Outcome stalemate{Result::Draw, EndReason::Stalemate};
        QCOMPARE(Arbiter(gameAt(oddsOf(OddsKind::Draw))).judge(stalemate).result, Result::BlackWins);
        QCOMPARE(Arbiter(gameAt(oddsOf(OddsKind::Rook))).judge(stalemate).result, Result::Draw);
    }
};

ADOUBE_TEST(OddsTest)

} // namespace adoube::test

#include "odds_test.moc"
