#include "game/laws.h"
#include "openings/openings.h"
#include "pgn/comment_commands.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "review/move_times.h"
#include "review/review_notes.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "text/review_words.h"

namespace adoube::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static Score white(int centipawns) { return Score::centipawns(Color::White, centipawns); }

    static PositionEval eval(const Position& from, Score score, const QString& line) {
        const History history = historyOf(fenOf(from), line);
        return {score, {history.moves().begin(), history.moves().end()}};
    }

    static std::string words(const Critique& critique) { return ReviewWords::comment(critique); }

    /// Of "1. e4 e5 2. Qh5 g6", with Black's last move judged by the score after it.
    static void review(Game& game, int lastScore) {
        const std::vector<NodeId> nodes = reviewedNodes(game);
        const auto at = [&](std::size_t ply, int score, const char* line) {
            return eval(game.position(nodes[ply]), white(score), line);
        };
        const std::vector evals{at(0, 20, "e4"), at(1, 20, "e5"), at(2, 20, "Nf3 Nc6"), at(3, -20, "Nc6 Bc4"),
                                at(4, lastScore, "Qxe5 Qe7 Qxh8 Qxe4 Kd1 Ne7 d3")};
        writeReview(game, evals, words);
    }

    static QString evalsOf(const Game& game) {
        QStringList evals;
        for (const NodeId id : reviewedNodes(game))
            evals << QString::fromStdString(std::string(commandOf(game.notes(id).after, "eval")));
        return evals.join(' ');
    }

private slots:
    void theFormulasAreLichesss() {
        QCOMPARE(qRound(100 * winPercent(white(300), Color::White)), 7511);
        QCOMPARE(winPercent(white(5000), Color::Black),
                 winPercent(Score::mate(Color::White, 3), Color::Black));
        // A loss of 9.1 points from a level position.
        const std::vector scores{white(0), white(-100)};
        QCOMPARE(qRound(10 * *Judge().accuracy(Color::White, Color::White, scores)), 672);
        QVERIFY(!Judge().accuracy(Color::Black, Color::White, scores));
        // 100 with weight 0.5, and 67.2 with weight 4.55: the weighted mean is 70.5 and the harmonic 80.4.
        QCOMPARE(qRound(*Judge().accuracy(Color::White, Color::White,
                                          std::vector{white(0), white(0), white(0), white(-100)})),
                 75);
    }

    void verdictsFollowTheThresholds() {
        using enum Verdict;
        const auto verdict = [](Score before, Score after) {
            return Judge().verdict(Color::White, before, after);
        };
        QCOMPARE(verdict(white(0), white(-54)), Sound);
        QCOMPARE(verdict(white(0), white(-55)), Inaccuracy);
        QCOMPARE(verdict(white(0), white(-111)), Mistake);
        QCOMPARE(verdict(white(0), white(-169)), Blunder);
        QCOMPARE(verdict(white(-700), Score::mate(Color::Black, 2)), Blunder);
        QCOMPARE(verdict(white(-701), Score::mate(Color::Black, 2)), Mistake);
        QCOMPARE(verdict(white(-1000), Score::mate(Color::Black, 2)), Inaccuracy);
        QCOMPARE(verdict(Score::mate(Color::White, 2), white(800)), Mistake);
        QCOMPARE(verdict(Score::mate(Color::White, 2), Score::mate(Color::White, 9)), Sound);
        QCOMPARE(verdict(Score::mate(Color::Black, 5), Score::mate(Color::Black, 1)), Sound);
    }

    void oddsCountAsLevel() {
        const Judge rookOdds(white(-680));
        QCOMPARE(Judge().verdict(Color::White, white(-680), white(-900)), Verdict::Sound);
        QCOMPARE(rookOdds.verdict(Color::White, white(-680), white(-900)), Verdict::Blunder);
        QCOMPARE(rookOdds.verdict(Color::Black, white(-680), white(-500)), Verdict::Blunder);
        QCOMPARE(rookOdds.verdict(Color::White, white(300), white(0)), Verdict::Blunder);
        QCOMPARE(rookOdds.winPercentFor(Color::White, white(-680)), 50.0);
    }

    void aPreceptNeedsTheEnginesAgreement() {
        Game game;
        addLine(game, "e4 e5 h3");
        const auto remark = [&](const char* best, int score) {
            const Position& position = game.position(game.mainLine()[1]);
            const auto critiques = critiquesOf(
                game, std::vector{PositionEval{}, {}, eval(position, white(30), best), {white(score), {}}});
            return critiques.empty() ? std::string() : words(critiques.front());
        };
        QCOMPARE(remark("Nf3", -5), "Bring out the minor pieces first.");
        QCOMPARE(remark("Nf3", 20), "");
        QCOMPARE(remark("d4", -5), "");
        const Position ready = historyOf(startFen, "e4 e5 Nf3 Nc6 Bc4 Bc5").current();
        QCOMPARE(neglectedPrinciple(ready, moveOf(ready, "a3"), moveOf(ready, "O-O")),
                 OpeningPrinciple::Castle);
    }

    void aReviewSurvivesSavingAndKeepsTheUsersNotes() {
        Game game = parseGame("1. e4 e5 2. Qh5 {[%clk 0:01:00] Cheeky.} g6 $5 {My idea.} *").game;
        review(game, 500);
        const Game saved = parseGame(writeGame(game)).game;
        const auto summary = readReview(saved);
        QVERIFY(summary && summary->errors.size() == 1);
        QCOMPARE(summary->scores.back(), white(500));
        QCOMPARE(summary->scores[3], white(-20));
        const Notes& notes = saved.notes(summary->errors.front().node);
        QCOMPARE(proseOf(notes.after), "My idea.\nBlunder: it allows a fork. After 3. Qxe5+, the queen on e5 "
                                       "attacks the king on e8 and the rook on h8. That wins a rook.");
        QCOMPARE(notes.nags, std::vector{Nag::Interesting});
        QCOMPARE(clockOf(saved.notes(saved.mainLine()[2]).after), std::chrono::minutes(1));
    }

    void aSecondReviewReplacesWhatTheUserLeftAlone() {
        const Game bare = parseGame("1. e4 e5 2. Qh5 g6 *").game;
        Game once = bare;
        review(once, -20);
        Game twice = bare;
        review(twice, 500);
        Game touched = twice = parseGame(writeGame(twice)).game;
        review(twice, -20);
        QVERIFY(twice.sameTree(once));

        const NodeId blunder = touched.endOfLine();
        setProse(touched.notes(blunder).after, proseOf(touched.notes(blunder).after) + " Alas.");
        addLine(touched, "g6", touched.endOfLine(touched.children(touched.parent(blunder))[1]));
        review(touched, -20);
        QVERIFY(proseOf(touched.notes(blunder).after).ends_with("rook. Alas."));
        QCOMPARE(touched.children(touched.parent(blunder)).size(), 2U);
    }

    void anEvalThatNoReviewWroteStays() {
        // The first is by chance what the review finds too.
        Game game = parseGame("1. e4 {[%eval 0.20]} e5 2. Qh5 {[%eval 0.9,24]} g6 {[%eval 7.77]} *").game;
        review(game, 500);
        QCOMPARE(evalsOf(game), "0.20 0.20 0.20 0.9,24 7.77");
        QCOMPARE(readReview(game)->scores.back(), white(500));

        game = parseGame(writeGame(game)).game;
        setCommand(game.notes(game.mainLine()[1]).after, "eval", "1.11");
        writeReview(game, std::vector(5, PositionEval{white(3), {}}), words);
        QCOMPARE(evalsOf(game), "0.03 0.20 1.11 0.9,24 7.77");
        QCOMPARE(readReview(game)->scores, std::vector(5, white(3)));
    }

    void aReviewOfTheFirstVersionIsReadAndReplaced() {
        Game game = parseGame("[AdoubeReview \"1\"]\n\n{[%eval 0.10]} 1. e4 {[%eval 0.30]} e5 {[%eval #4]} "
                              "2. Qh5 g6 {[%eval 7.77]} *")
                        .game;
        QCOMPARE(readReview(game)->scores, (std::vector{white(10), white(30), Score::mate(Color::White, 4)}));
        review(game, 500);
        QCOMPARE(evalsOf(game), "0.20 0.20 0.20 -0.20 7.77");
    }

    void aReviewOfTheSecondVersionIsRead() {
        const Game game =
            parseGame(readFile(sourcePath("tests/data/stored/review-2.pgn")).toStdString()).game;
        const auto summary = readReview(game);
        QVERIFY(summary && summary->scores.size() == 8 && summary->errors.back().verdict == Verdict::Blunder);
        QCOMPARE(commandOf(game.notes(summary->nodes[6]).after, "eval"), "9.99");
        QCOMPARE(summary->scores[6], Score::mate(Color::White, 1));
    }

    void anOlderReviewIsRedoneWithoutDoublingItsNotes() {
        Game game = parseGame(readFile(sourcePath("tests/data/stored/review-2.pgn")).toStdString()).game;
        const NodeId blunder = readReview(game)->errors.back().node;
        QVERIFY(!readReview(game)->errors.back().kind && !hasCurrentReview(game));
        std::vector<PositionEval> evals(reviewedNodes(game).size());
        evals[5] = eval(game.position(game.parent(blunder)), white(0), "Qe7");
        evals[6] = eval(game.position(blunder), Score::mate(Color::White, 1), "Qxf7");
        evals[7] = {Score::mate(Color::White, 0), {}};
        writeReview(game, evals, words);
        QVERIFY(hasCurrentReview(game));
        QCOMPARE(QString::fromStdString(writeGame(game)).count("Blunder"), 1);
        QCOMPARE(readReview(game)->errors.at(0).kind, ErrorKind{Cause::Mate});
    }

    void aReviewOfTheThirdVersionHasCausesLinesAndPraise() {
        const Game game =
            parseGame(readFile(sourcePath("tests/data/stored/review-3.pgn")).toStdString()).game;
        const auto review = readReview(game);
        const ReviewedMove error = reviewedMoveAt(game, game.mainLine().at(29)).value();
        QCOMPARE(sanOf(game, error.node), "Nxd7");
        QCOMPARE(error.kind, ErrorKind{Cause::Mate});
        QCOMPARE(error.line.size(), 4U);
        QVERIFY(error.sentence.starts_with("Inaccuracy: it allows mate in two."));
        QCOMPARE(error.shapes.at(1), (Shape{Square::B3, Square::B8, ShapeColor::Red}));
        QCOMPARE(sanOf(game, review->praised.back().node), "Qb8+");
    }

    void theAnnotationsGiveScoresAndTimes() {
        using namespace std::chrono_literals;
        const Game game = parseGame("[TimeControl \"60+2\"]\n\n1. e4 {[%eval +0.3,20] [%clk 0:01:00]} e5 "
                                    "{[%clk 0:00:55]} 2. Qh5 {[%eval #-7] [%clk 0:00:52]} *")
                              .game;
        QVERIFY(annotatedScores(game) ==
                (std::vector<std::optional<Score>>{white(15), white(30), std::nullopt,
                                                   Score::mate(Color::Black, 7)}));
        const auto times = moveTimesOf(game, game.mainLine());
        QCOMPARE(times[0]->spent, 0s);
        QCOMPARE(times[1]->spent, 7s);
        QCOMPARE(times[2]->spent, 10s);
        QCOMPARE(times[2]->before, 60s);
    }

    void theGameLeavesTheKnownOpeningsOnce() {
        const Game game = parseGame("1. e4 e6 2. d4 d5 3. Nc3 Bb4 4. Ke2 Ke7 *").game;
        QCOMPARE(sanOf(game, *firstMoveOutOfOpenings(game)), "Ke2");
        QCOMPARE(familyOf(*openingAt(game, game.endOfLine())), "French defence");
        QVERIFY(!firstMoveOutOfOpenings(parseGame("1. e4 e6 *").game));
    }

    void theWrongMateLosesUnderACondition() {
        Game game(positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w"));
        setLaws(game, {.condition = Condition{ConditionKind::MateOnSquare, Color::White, Square::H8}});
        addLine(game, "Ra8");
        const auto ending = finalScore(game, game.endOfLine());
        QCOMPARE(ending, Score::mate(Color::Black, 0));
        const auto critiques =
            critiquesOf(game, std::vector{eval(game.start(), white(400), "Kd2"), {*ending, {}}});
        QCOMPARE(words(critiques.at(0)), "Blunder: the condition can no longer be met.");
    }
};

ADOUBE_TEST(ReviewTest)

} // namespace adoube::test

#include "review_test.moc"
