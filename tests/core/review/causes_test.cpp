#include "pgn/reader.h"
#include "pgn/writer.h"
#include "review/review_notes.h"
#include "rules/legal_moves.h"
#include "search/searcher.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "text/review_words.h"

#include <random>
#include <set>

namespace adoube::test {

class CausesTest : public QObject {
    Q_OBJECT

    static PositionEval eval(const Position& from, Score score, const QString& line) {
        const History history = historyOf(fenOf(from), line);
        return {score, {history.moves().begin(), history.moves().end()}};
    }

    /// White's score falls from `before` by `drop`, unless a line ends in mate.
    static Explanation explained(const QString& fen, const QString& best, const QString& played,
                                 int before = 0, int drop = 300) {
        const Position position = positionOf(fen);
        const Move move = moveOf(position, played.section(' ', 0, 0));
        const auto scoreOf = [](const QString& line, Color mater, int otherwise) {
            return line.endsWith('#') ? Score::mate(mater, static_cast<int>(line.count(' ') / 2 + 1))
                                      : Score::centipawns(Color::White, otherwise);
        };
        return explain({position, move, eval(position, scoreOf(best, Color::White, before), best),
                        eval(position.after(move), scoreOf(played, Color::Black, before - drop),
                             played.section(' ', 1))});
    }

    static QString codeFor(const Explanation& explanation) {
        return QString::fromStdString(codeOf(explanation.kind));
    }

    /// A game of a weak player, with shallow evaluations.
    static std::pair<Game, std::vector<PositionEval>> weakGame(std::uint32_t seed, Ruleset ruleset) {
        std::mt19937 random(seed);
        Searcher searcher(seed);
        Game game(Position::start(ruleset));
        std::vector<PositionEval> evals;
        while (!finalScore(game, game.endOfLine())) {
            const SearchLine line =
                searcher.search({.history = game.history(game.endOfLine()), .limits = {.nodes = 1500}})
                    .lines.at(0);
            evals.push_back({line.score, line.moves});
            if (evals.size() > 90)
                return {game, evals};
            const MoveList moves = legalMoves(game.position(game.endOfLine()));
            game.add(game.endOfLine(),
                     random() % 3 == 0 ? moves[random() % moves.size()] : line.moves.front());
        }
        evals.push_back({*finalScore(game, game.endOfLine()), {}});
        return {game, evals};
    }

private slots:
    void theSentenceNamesThePiecesAndSquares_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("best");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* code, const QString& fen, const char* best, const char* played,
                            const char* sentence) {
            QTest::newRow(code) << fen << best << played << sentence;
        };
        row("loose-piece", "4k3/1p6/8/8/8/8/8/4KB2 w", "Bc4", "Ba6 bxa6 Kd2",
            "it leaves the bishop on a6 hanging. 1... bxa6 wins a bishop.");
        row("missed-loose-piece", "4k3/8/8/3r4/4P3/8/8/4K3 w", "exd5 Kd7", "Ke2 Ra5",
            "it fails to take the rook on d5, which has no defender. 1. exd5 wins a rook.");
        row("underdefended-piece", "4k3/1p6/8/8/8/8/8/R3KB2 w", "Bc4", "Ba6 bxa6 Rxa6 Kd7",
            "it leaves the bishop on a6 en prise. 1... bxa6 wins a bishop for a pawn.");
        row("exchange", "4k3/8/2b5/8/8/8/6P1/4KR2 w", "Kf2", "Rf3 Bxf3 gxf3 Ke7",
            "it loses the exchange. The line is 1... Bxf3 2. gxf3.");
        row("fork", "4k3/p7/8/8/3n4/8/8/R2K4 w", "Rxa7", "Ke1 Nc2 Kd2 Nxa1 Kc3 a5",
            "it allows a fork. After 1... Nc2+, the knight on c2 attacks the king on e1 and the rook on a1. "
            "That wins a rook.");
        row("missed-fork", "r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7 Kd7 Nxa8 Kc6", "Ke2 Kd7",
            "it misses a fork. After 1. Nc7+, the knight on c7 attacks the king on e8 and the rook on a8. "
            "That wins a rook.");
        row("pin", "4k3/8/8/3p4/1b6/8/1P6/1N2K3 w", "Kd1", "Nc3 d4 Kd1 dxc3 bxc3 Bxc3 Kc2",
            "it allows a pin. After 1... d4, the bishop on b4 pins the knight on c3 to the king on e1. That "
            "wins a knight.");
        row("skewer", "6k1/7r/8/8/8/3K4/R7/8 w", "Kd4", "Kd2 Rh2 Kc3 Rxa2 Kb3",
            "it allows a skewer. After 1... Rh2+, the rook on h2 attacks the king on d2, and behind it the "
            "rook on a2. That wins a rook.");
        row("discovered-attack", "4r1k1/8/8/4b3/8/8/3Q3P/6K1 w", "Kg2", "Qe2 Bxh2 Kxh2 Rxe2 Kg3",
            "it allows a discovered attack. 1... Bxh2+ uncovers the rook on e8, which attacks the queen on "
            "e2. That wins a queen and a pawn for a bishop.");
        row("trapped-piece", "2k5/ppp5/8/8/8/4B3/8/4K3 w", "Kd2", "Bxa7 b6 Kd2 Kb7 Bxb6 cxb6 Kd3",
            "it allows the trapping of a piece. After 1... b6 2. Kd2 Kb7, the bishop on a7 has no safe "
            "square. That wins a bishop for two pawns.");
        row("overloaded-defender", "3r2k1/8/8/b7/1N1N4/8/2P5/6K1 w", "Nbc6", "c3 Bxb4 cxb4 Rxd4 Kf2",
            "it allows a blow at an overloaded defender. After 1... Bxb4, the pawn on c3 cannot both take on "
            "b4 and defend the knight on d4. That wins a knight.");
        row("removed-defender", "3r2k1/8/8/7b/3B4/8/6P1/4N1K1 w", "Be3", "Nf3 Bxf3 gxf3 Rxd4 Kf2",
            "it allows the removal of a defender. 1... Bxf3 gets rid of the knight on f3, which defends the "
            "bishop on d4. That wins a bishop.");
        row("back-rank-mate", "3r2k1/8/8/8/8/8/5PPP/R5K1 w", "h3", "Ra7 Rd1#",
            "it allows a back-rank mate in one. The line is 1... Rd1#.");
        row("promotion", "6k1/8/8/8/8/1p6/8/3K4 w", "Kc1", "Ke2 b2 Kd2 b1=Q Ke3",
            "it allows a promotion. The pawn promotes on b1 after 1... b2 2. Kd2 b1=Q.");
        row("bad-capture", "4k3/8/3p4/4p3/8/5N2/8/4K3 w", "Ke2", "Nxe5 dxe5 Ke2",
            "the capture on e5 costs more than it takes. After 1... dxe5, it has cost a knight for a pawn.");
        row("stalemate", "k7/8/1K6/8/8/8/8/2Q5 w", "Qc8#", "Qc7", "it gives stalemate.");
        row("king-shelter", "r2q1rk1/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R2Q1RK1 w - - 0 20", "a3 a6", "g4 a6",
            "it weakens the king's cover. After 20. g4, the king on g1 has fewer pawns in front of it.");
        row("weak-pawn", "r2qk2r/ppp2ppp/5n2/8/1b6/2N2N2/PPP2PPP/R2Q1RK1 w - - 0 20", "Ne2 a6",
            "h3 Bxc3 bxc3 a6",
            "it weakens the pawns. After 20... Bxc3 21. bxc3, the pawn on a2 is isolated.");
        row("trade", "3qk3/5ppp/8/8/8/8/5PPP/3QK3 w", "Qe2 Kf8", "Qxd8 Kxd8 Ke2",
            "it leads to a bad trade. 1. Qxd8+ Kxd8 trades the queen on d1 for the queen on d8.");
        row("missed-development", startFen, "Nf3 a6", "a3 a6",
            "it neglects development. 1. Nf3 brings out the knight on g1.");
        row("unknown", "r2q1rk1/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R2Q1RK1 w - - 0 20", "a4 a6", "a3 a6",
            "the engine rates the position much lower after it. The line begins 20... a6.");
    }

    void theSentenceNamesThePiecesAndSquares() {
        QFETCH(QString, fen);
        QFETCH(QString, best);
        QFETCH(QString, played);
        const Explanation explanation = explained(fen, best, played, 0, 200);
        QCOMPARE(codeFor(explanation), QTest::currentDataTag());
        QTEST(ReviewWords::reason(explanation), "sentence");
        QCOMPARE(parseErrorKind(QTest::currentDataTag()), explanation.kind);
    }

    void anEndingIsThrownAwayOnlyIfItsResultChanges() {
        const QString fen = "8/8/4k3/8/8/4K3/4P3/8 w";
        QCOMPARE(codeFor(explained(fen, "Ke4 Kd6", "Kd3 Kd5", 500, 500)), "won-ending");
        QVERIFY(codeFor(explained(fen, "Ke4 Kd6", "Kd3 Kd5", 900, 400)) != "won-ending");
    }

    void anEvenTradeIsNoLossOfMaterial() {
        const Explanation explanation = explained("4k3/8/2p5/3n4/8/2N5/8/4K3 w", "Ne4", "Nxd5 cxd5 Kd2");
        QCOMPARE(codeFor(explanation), "trade");
        QCOMPARE(explanation.material.worth, 0);
    }

    void aPositionalCauseDoesNotHideALostPawn() {
        const QString fen = "r1b2rk1/p3ppb1/1q4p1/3Q2Bp/7P/5P2/PPP3P1/2KR1B1R w - - 1 15";
        QCOMPARE(
            ReviewWords::reason(explained(fen, "Qb3 Qc7 Qa3 Rb8", "c3 Be6 Qb5 Qc7 Qb4 Bxa2 Kc2", 0, 400)),
            "it allows a gain of time. 15... Be6 drives away the queen on d5. The line goes on 16. Qb5 Qc7 "
            "17. Qb4 Bxa2. That wins a pawn.");
        QCOMPARE(
            ReviewWords::reason(explained(fen, "Qb3 Qc7 Qa3 Rb8", "c3 Be6 Qb5 Qc7 Qb4 Rab8 Qa3", 0, 400)),
            "it allows a gain of time. 15... Be6 drives away the queen on d5.");
    }

    void aFreePawnIsNamedBeforeASmallPositionalFault() {
        QCOMPARE(
            ReviewWords::reason(explained("rnbqkbnr/ppp4p/5p2/3pp1p1/3PP3/2P2N2/PP3PPP/RNBQKB1R w KQkq - 0 5",
                                          "dxe5 g4 exd5 gxf3 Qxf3 Qe7 e6 Nd7", "Qa4 Bd7 Qc2 dxe4 Qxe4 Nc6")),
            "it fails to take the pawn on e5, which is en prise. 5. dxe5 wins a pawn.");
    }

    void aPieceThatIsRecapturedLateWasNotLeftHanging() {
        QCOMPARE(ReviewWords::reason(explained("rr4k1/5ppp/2N1b3/3p4/8/2n1P1N1/p1P2PPP/Rq2QRK1 w - - 1 22",
                                               "Qxc3 h6 h3 Kh7", "Nxb8 Qxe1 Rfxe1 Rxb8 f3 h6")),
                 "it fails to take the knight on c3, which has no defender. 22. Qxc3 wins a knight.");
    }

    void aNeedlessSacrificeLateInALineIsNotCounted() {
        const Explanation explanation =
            explained("rn1qr1k1/pp3pp1/2pP3p/8/3P2b1/8/P3BPPP/1R1QK1NR w K - 3 16",
                      "Rxb7 Nd7 Rb3 Nf6 Nf3 Bxf3 Rxf3 Qa5 Qd2 Rxe2 Kxe2 Qb5", "Nf3 Bxf3 gxf3 Qxd6 Kf1 b6");
        QCOMPARE(explanation.material.worth, 1);
    }

    void aDefendedPieceIsNotCalledEnPrise() {
        QCOMPARE(
            ReviewWords::reason(
                explained("rn1qkb1r/ppp2ppp/3p1n2/4p1B1/2B1P1b1/3P4/PPP2PPP/RN1QK1NR w KQkq - 2 5",
                          "Bxf6 Qd7 f3 Be6 Bg5 Nc6", "Qd2 Be7 f3 Be6")),
            "it misses the removal of a defender. 5. Bxf6 gets rid of the knight on f6, which defends the "
            "bishop on g4. That wins a bishop.");
    }

    void thePieceThatIsNamedIsTheOneThatIsWon() {
        QCOMPARE(ReviewWords::reason(
                     explained("r2q1rk1/pp1n1ppp/2p2n2/2bp4/1P2pNb1/2P1P3/PBNPBPPP/R2QK2R b KQ - 0 11",
                               "Bxe2 Qxe2 Bd6 c4", "Bd6 Bxg4 Nxg4 Qxg4 Nf6 Qe2", 0, -300)),
                 "it leaves the bishop on g4 en prise. 12. Bxg4 wins a bishop.");
    }

    void aCaptureThatCouldWaitTwoMovesIsAMissedIntermezzo() {
        QCOMPARE(codeFor(explained("r2qkb1r/1p3ppp/2p1pn2/p1Pp1b2/B2P1B2/1QN1PN2/PP2KPPP/n6R w kq - 0 12",
                                   "Qxb7 Nd7 Bxc6 Rc8 Rxa1 f6 Ba4 g5", "Rxa1 Qc8 Ne5 Be7")),
                 "missed-intermezzo");
    }

    void anUnansweredTradeLateInALineIsNotCounted() {
        const Explanation explanation =
            explained("1r3r1k/3R3p/2p3qN/8/p3Pn1Q/3P3P/2P3P1/R5K1 w - - 1 29",
                      "Ng4 Ra8 Kh2 a3 Qe7 h5 Rxa3 hxg4 Qe5 Kg8 Rxa8 g3 Kh1 Qh6", "g3 Nh5 Ng4 Ra8");
        QCOMPARE(explanation.material.worth, 0);
    }

    void linesThatShowNoLossGiveNoCause() {
        const Position position = positionOf("4k3/1p6/8/8/8/8/8/4KB2 w");
        const Move move = moveOf(position, "Ba6");
        const PositionEval before = eval(position, Score(), "Bc4");
        PositionEval after = eval(position.after(move), Score::centipawns(Color::Black, 400), "bxa6");
        after.lineScore = Score();
        QCOMPARE(codeFor(explain({position, move, before, after})), "unknown");
    }

    void theOnlyMoveIsPraisedUnlessItIsObvious() {
        const auto praise = [](const char* fen, const char* san, int second) {
            const Position position = positionOf(fen);
            PositionEval before = eval(position, Score(), san);
            before.secondBest = Score::centipawns(Color::White, second);
            return praiseOf({position, before.line.front(), before, {}});
        };
        QCOMPARE(praise("8/8/8/4k3/4p3/8/8/4K3 w", "Ke2", -600), Praise::OnlyMove);
        QVERIFY(!praise("8/8/8/4k3/4p3/8/8/4K3 w", "Ke2", -50));
        QVERIFY(!praise("4k3/8/8/3r4/4P3/8/8/4K3 w", "exd5", -600));
    }

    void aThreatAndAClueAreToldInWords() {
        const Position fork = positionOf("r3k3/8/8/3N4/8/8/8/4K3 w");
        const PositionEval line = eval(fork, Score(), "Nc7 Kd7 Nxa8 Kc6");
        QVERIFY(ReviewWords::threat(fork, line)
                    .startsWith("White threatens a fork. After 1. Nc7+, the knight on c7 attacks"));
        QCOMPARE(ReviewWords::threat({}, eval({}, Score(), "e4")),
                 "White threatens neither mate nor material, and would go on with 1. e4.");
        QCOMPARE(ReviewWords::clue(clueTo(fork, line)), "Look for a fork.");
        const Position attacked = positionOf("4k3/8/8/4p3/3N4/8/8/4K3 w");
        QCOMPARE(ReviewWords::clue(clueTo(attacked, eval(attacked, Score(), "Nb3"))),
                 "Look after the knight on d4.");
    }

    void everyPieceThatIsNamedStandsWhereItIsSaidTo() {
        std::set<Cause> causes;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            auto [game, evals] = weakGame(seed, seed % 8 == 7 ? Ruleset::Shatranj : Ruleset::Chess);
            const std::vector<Critique> critiques = critiquesOf(game, evals);
            writeReview(game, evals, ReviewWords::comment);
            const Game stored = parseGame(writeGame(game)).game;
            for (const QString& line : QString::fromStdString(writeGame(game)).split('\n'))
                QVERIFY2(line.size() < 80, qPrintable(line));
            for (const Critique& critique : critiques) {
                const Explanation& why = critique.explanation;
                const QString sentence = ReviewWords::critique(critique);
                QVERIFY2(!sentence.contains('%') && !sentence.contains(" .") && !sentence.contains("  "),
                         qPrintable(sentence));
                if (critique.verdict == Verdict::Sound)
                    continue;
                causes.insert(why.kind.cause);
                QCOMPARE(why.line.move(0) == game.move(critique.node), why.kind.lapse == Lapse::Allowed);
                const auto isThere = [&](PlacedPiece piece) {
                    for (std::size_t ply = 0; ply <= why.line.size(); ++ply) {
                        if (why.line.boardAt(ply).occupied().contains(piece.square) &&
                            why.line.boardAt(ply).roleAt(piece.square) == piece.role)
                            return true;
                    }
                    return false;
                };

                // These name a square that a piece would reach.
                const bool looksAhead = why.kind.cause == Cause::MateThreat ||
                                        why.kind.cause == Cause::Promotion ||
                                        why.kind.cause == Cause::BadCapture;
                QVERIFY2(looksAhead || std::ranges::all_of(why.pieces, isThere), qPrintable(sentence));
                const auto read =
                    reviewedMoveAt(stored, stored.mainLine()[game.pathTo(critique.node).size() - 1]);
                QVERIFY(read && read->kind == why.kind && read->line == why.line.part(0, 12).moves());
                QCOMPARE(QString::fromStdString(read->sentence), sentence);
            }
        }
        QVERIFY(causes.size() > 20);
    }
};

ADOUBE_TEST(CausesTest)

} // namespace adoube::test

#include "causes_test.moc"
