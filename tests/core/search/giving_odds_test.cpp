#include "rules/legal_moves.h"
#include "search/searcher.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class GivingOddsTest : public QObject {
    Q_OBJECT

    static inline const QString rookOdds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";

private slots:
    void aGiverPlaysOnWhereAnAnalystWouldRepeat_data() {
        QTest::addColumn<QString>("rank");
        for (const char* rank : {"R1BQKBNR", "1NBQKBNR", "2BQKBNR", "RNB1KBNR"})
            QTest::newRow(rank) << QString(rank);
    }

    void aGiverPlaysOnWhereAnAnalystWouldRepeat() {
        QFETCH(QString, rank);
        SearchRequest request{.history = historyOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/" + rank + " w",
                                                   "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
                              .limits = {.nodes = 20'000}};
        const Move third = moveOf(request.history.current(), "Nf3");
        QCOMPARE(Searcher(1).search(request).move, third);
        request.oddsMode = OddsMode::GivingOdds;
        QVERIFY(Searcher(1).search(request).move != third);
    }

    void aGiverKeepsPiecesOnOnlyWhileHeIsBehind() {
        const EvalBias bias({.history = historyOf(rookOdds, ""), .oddsMode = OddsMode::GivingOdds});
        const Position queensOff = positionOf("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBNR w Kkq - 0 1");
        QCOMPARE(bias.adjusted(-500, positionOf(rookOdds), {}), -500);
        QVERIFY(bias.adjusted(-500, queensOff, {}) < -500);
        QCOMPARE(bias.adjusted(200, queensOff, {}), 200);
    }

    void everyEvenExchangeCostsTheGiver_data() {
        QTest::addColumn<QString>("board");
        QTest::newRow("pawns") << "rnbqkbnr/ppp1pppp/8/8/8/8/PPP1PPPP/1NBQKBNR";
        QTest::newRow("knights") << "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/2BQKBNR";
        QTest::newRow("bishops") << "rn1qkbnr/pppppppp/8/8/8/8/PPPPPPPP/1N1QKBNR";
        QTest::newRow("rooks") << "rnbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBN1";
        QTest::newRow("queens") << "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBNR";
    }

    void everyEvenExchangeCostsTheGiver() {
        QFETCH(QString, board);
        SearchRequest request{.history = historyOf(rookOdds, ""), .oddsMode = OddsMode::GivingOdds};
        const EvalBias full(request);
        const Value value = full.adjusted(-500, positionOf(board + " w"), {});
        QVERIFY(value < -500);
        QCOMPARE(full.adjusted(500, positionOf(board + " b"), {}), -value);
        request.strength = Elo{1800};
        QVERIFY(EvalBias(request).adjusted(-500, positionOf(board + " w"), {}) > value);
        QVERIFY(!EvalBias(request).agreesWith(full));
    }

    void aGiverWithTimeSometimesPrefersAProblemToTheBestMove() {
        Searcher giver(1);
        Searcher receiver(2);
        for (const char* opening : {"e4 e5", "d4 d5", "e4 d5", "c4 e5", "f4 d5"}) {
            SearchRequest request{.history = historyOf(rookOdds, opening),
                                  .limits = {.nodes = 300'000},
                                  .oddsMode = OddsMode::GivingOdds};
            while (request.history.moves().size() < 50 && !automaticOutcome(request.history)) {
                Move best;
                const SearchResult result =
                    giver.search(request, {}, [&](const SearchLine& line) { best = line.moves.front(); });
                QVERIFY(isLegal(request.history.current(), *result.move));
                QCOMPARE(result.lines.front().moves.front(), result.move);
                if (result.move != best)
                    return;
                request.history.play(*result.move);
                if (const auto reply =
                        receiver.search({.history = request.history, .limits = {.depth = 6}}).move)
                    request.history.play(*reply);
            }
        }
        QFAIL("It always played the move that its search put first.");
    }

    void theEngineMatesAsItUndertook_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<ConditionKind>("kind");
        QTest::addColumn<Square>("mark");
        QTest::newRow("pawn") << "8/8/3k4/8/8/8/6P1/RQ2K2R w" << ConditionKind::CappedPawn << Square::G2;
        QTest::newRow("knight") << "8/8/3k4/8/8/8/8/RQ2K1N1 w" << ConditionKind::CappedKnight << Square::G1;
        QTest::newRow("corner") << "8/8/3k4/8/8/8/8/RQ2K3 w" << ConditionKind::MateOnSquare << Square::H8;
        QTest::newRow("centre") << "k7/8/8/8/8/8/8/1Q2K1RR w" << ConditionKind::MateOnSquare << Square::E5;
    }

    void theEngineMatesAsItUndertook() {
        QFETCH(QString, fen);
        QFETCH(ConditionKind, kind);
        QFETCH(Square, mark);
        SearchRequest request{.history = historyOf(fen, ""), .rules = {Condition{kind, Color::White, mark}}};
        ByColor<Searcher> players{{Searcher(1), Searcher(2)}};
        while (hasLegalMove(request.history.current()) && request.history.moves().size() < 160) {
            const Color turn = request.history.current().turn();
            request.limits.nodes = turn == Color::White ? 100'000 : 300;
            const Move move = *players[turn].search(request).move;
            request.rules = request.rules.after(request.history.current(), move);
            request.history.play(move);
        }
        QVERIFY(isCheckmate(request.history.current()));
        QCOMPARE(request.rules.winnerWithoutMoves(request.history.current()), Color::White);
    }

    void theReceiverTakesTheCappedPawnAtAnyPrice() {
        const History history = historyOf("3qk3/8/8/8/6P1/7P/8/4K3 b", "Qd7 Kf2");
        for (const auto strength : {std::optional<Elo>(), std::optional(Elo{2400})}) {
            const SearchRequest request{
                .history = history,
                .limits = {.depth = 4},
                .strength = strength,
                .rules = {Condition{ConditionKind::CappedPawn, Color::White, Square::G4}}};
            QCOMPARE(Searcher(1).search(request).move, moveOf(history.current(), "Qxg4"));
        }
    }

    void theOldLawOfPromotionIsKept() {
        const SearchRequest request{.history = historyOf("8/1P6/8/7k/8/8/8/Q3K3 w", ""),
                                    .limits = {.depth = 3},
                                    .onlyMoves = {Move::promoting(Square::B7, Square::B8, Role::Queen),
                                                  Move::promoting(Square::B7, Square::B8, Role::Rook)},
                                    .rules = {.promotion = PromotionLaw::LostPiece}};
        QCOMPARE(Searcher(1).search(request).move->promotion(), Role::Rook);
    }
};

ADOUBE_TEST(GivingOddsTest)

} // namespace adoube::test

#include "giving_odds_test.moc"
