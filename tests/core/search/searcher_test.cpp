#include "notation/san.h"
#include "rules/legal_moves.h"
#include "search/bench.h"
#include "search/searcher.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class SearcherTest : public QObject {
    Q_OBJECT

    static SearchResult searchTo(int depth, const History& history) {
        return Searcher(1).search({.history = history, .limits = {.depth = depth}});
    }

    static QString sanOf(const History& history, const SearchResult& result) {
        return QString::fromStdString(toSan(history.current(), *result.move));
    }

private slots:
    void countsMates_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<Color>("winner");
        QTest::addColumn<int>("moves");
        QTest::newRow("back rank") << "6k1/5ppp/8/8/8/8/8/R3K3 w" << Color::White << 1;
        QTest::newRow("rook sacrifice") << "kbK5/pp6/1P6/8/8/8/8/R7 w" << Color::White << 2;
        QTest::newRow("smothered") << "r6k/6pp/8/6N1/2Q5/8/8/6K1 w" << Color::White << 4;
        QTest::newRow("being mated") << "8/8/8/8/8/1k6/7r/K7 w" << Color::Black << 1;
        QTest::newRow("on the hundredth ply") << "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80" << Color::White << 1;
    }

    void countsMates() {
        QFETCH(QString, fen);
        QFETCH(Color, winner);
        QFETCH(int, moves);
        QCOMPARE(searchTo(12, historyOf(fen, "")).lines.front().score, Score::mate(winner, moves));
    }

    /// In a sparse ending, the table soon holds mates that are longer than the search is deep.
    void distantMatesInTheTableDoNotStallTheMate() {
        for (const char* fen :
             {"8/8/8/4k3/8/8/8/2B1KB2 w", "B7/8/8/8/8/4k3/8/B6K w", "K7/8/8/8/6k1/8/8/BB6 w",
              "7K/8/3k4/8/8/8/8/6BB w", "BB6/8/8/8/3k4/8/8/K7 w", "3BB3/8/8/8/8/3k4/8/7K w"}) {
            History game = historyOf(fen, "");
            ByColor<Searcher> players{{Searcher(1), Searcher(2)}};
            while (!automaticOutcome(game) && game.moves().size() < 50) {
                const Color turn = game.current().turn();
                const std::uint64_t nodes = turn == Color::White ? 300'000 : 10'000;
                game.play(*players[turn].search({.history = game, .limits = {.nodes = nodes}}).move);
            }
            QVERIFY2(isCheckmate(game.current()), fen);
        }
    }

    void findsTactics_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::newRow("fork") << "r3k3/7p/8/3N4/8/8/6PP/4K3 w" << "Nc7+";
        QTest::newRow("skewer") << "R7/P4k2/8/8/8/8/r7/6K1 w" << "Rh8";
        QTest::newRow("underpromotion") << "8/2q1P1k1/8/8/8/8/PP6/K7 w" << "e8=N+";
        QTest::newRow("breakthrough") << "7k/ppp5/8/PPP5/8/8/8/7K w" << "b6";
    }

    void findsTactics() {
        QFETCH(QString, fen);
        const History history = historyOf(fen, "");
        QTEST(sanOf(history, searchTo(12, history)), "move");
    }

    void seesDraws_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("perpetual check") << "6k1/6p1/8/7Q/8/rr6/q5PP/7K w - - 0 1";
        QTest::newRow("fifty moves") << "8/8/8/4k3/8/8/8/1Q2K3 w - - 97 90";
        QTest::newRow("dead material") << "8/8/8/4k3/8/8/8/1B2K3 w";
        QTest::newRow("stalemate") << "4k3/4P3/3K4/8/8/8/8/8 w";
    }

    void seesDraws() {
        QFETCH(QString, fen);
        QCOMPARE(searchTo(10, historyOf(fen, "")).lines.front().score, Score());
    }

    void drawsByTheThirdOccurrenceOnly() {
        const QString fen = "1n2k3/8/8/8/8/8/8/3QK1N1 w";
        const History once = historyOf(fen, "Nf3 Nc6 Ng1");
        QVERIFY(searchTo(6, once).lines.front().score.centipawnsFor(Color::White) > 500);
        const History twice = historyOf(fen, "Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1");
        const SearchResult result = searchTo(6, twice);
        QCOMPARE(sanOf(twice, result), "Nb8");
        QCOMPARE(result.lines.front().score, Score());
    }

    void hasNoMoveWhenTheGameIsOver() { QVERIFY(!searchTo(3, historyOf(startFen, "f3 e5 g4 Qh4")).move); }

    void keepsToItsLimits() {
        QCOMPARE(searchTo(5, {}).lines.front().depth, 5);
        QCOMPARE(Searcher(1).search({.limits = {.nodes = 3000}}).nodes, 3000U);
        QCOMPARE(Searcher(1).search({.limits = {.nodes = 1}}).lines.front().depth, 1);
        QVERIFY(Searcher(1).search({.limits = {.moveTime = std::chrono::milliseconds(5)}}).move);
        QVERIFY(Searcher(1).search({.limits = {.clock = TimeBudget{std::chrono::milliseconds(-5)}}}).move);
    }

    void keepsToTheGivenMoves() {
        const Move move = moveOf({}, "h4");
        QCOMPARE(Searcher(1).search({.limits = {.depth = 4}, .onlyMoves = {move}}).move, move);
    }

    void stopsEvenWithinTheFirstDepth() {
        const History melee = historyOf("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w", "");
        std::stop_source stop;
        stop.request_stop();
        const SearchResult result = Searcher(1).search({.history = melee}, stop.get_token());
        QVERIFY(result.nodes < 1000);
        QVERIFY(isLegal(melee.current(), *result.move));
    }

    void sharesTheWorkAmongThreads() {
        Searcher searcher(1);
        searcher.setResources({.hash = Megabytes{1}, .threads = 3});
        const History history = historyOf("r3k3/7p/8/3N4/8/8/6PP/4K3 w", "");
        QCOMPARE(sanOf(history, searcher.search({.history = history, .limits = {.depth = 9}})), "Nc7+");
    }

    void reportsDistinctLegalLinesInOrder() {
        std::mt19937 random(5);
        for (int game = 0; game < 30; ++game) {
            const History history = randomGame(random, {}, 5 * game);
            const auto lines =
                Searcher(1).search({.history = history, .limits = {.nodes = 5000}, .lineCount = 4}).lines;
            QCOMPARE(lines.size(), std::min<std::size_t>(4, legalMoves(history.current()).size()));
            QVERIFY(std::ranges::is_sorted(lines, std::greater(), [&](const SearchLine& line) {
                return line.score.centipawnsFor(history.current().turn());
            }));
            std::set<std::uint16_t> firstMoves;
            for (const SearchLine& line : lines) {
                QVERIFY(firstMoves.insert(line.moves.front().bits()).second);
                Position position = history.current();
                for (const Move move : line.moves) {
                    QVERIFY(isLegal(position, move));
                    position.play(move);
                }
            }
        }
    }

    void theMoveBeginsTheFirstLine() {
        const std::vector<SearchRequest> requests{
            {.limits = {.nodes = 3000}, .opening = OpeningPlay::Varied},
            {.limits = {.nodes = 3000}, .strength = Elo{1200}},
            {.limits = {.nodes = 3000}, .lineCount = 3, .strength = Elo{800}}};
        for (const SearchRequest& request : requests) {
            std::set<std::uint16_t> chosen;
            for (std::uint32_t seed = 0; seed < 20; ++seed) {
                const SearchResult result = Searcher(seed).search(request);
                QCOMPARE(std::ssize(result.lines), request.lineCount);
                QCOMPARE(result.lines.front().moves.front(), result.move);
                QCOMPARE(result.lines.front().place, 1);
                chosen.insert(result.move->bits());
            }
            QVERIFY(chosen.size() > 1);
        }
    }

    void everyMateLineReachesItsMate() {
        std::mt19937 random(8);
        Searcher searcher(1);
        int mates = 0;
        for (int game = 0; game < 400; ++game) {
            const History history = randomGame(random, {}, 30 + game % 120);
            QStringList faults;
            const auto check = [&](const SearchLine& line) {
                const auto mate = line.score.forcedMate();
                if (!mate)
                    return;
                ++mates;
                Position end = history.current();
                for (const Move move : line.moves)
                    end.play(move);
                if (!isCheckmate(end) || end.turn() == mate->winner ||
                    (std::ssize(line.moves) + 1) / 2 != mate->moves)
                    faults << fenOf(history.current());
            };
            const SearchRequest request{
                .history = history, .limits = {.nodes = 3000}, .lineCount = 1 + game % 3};
            std::ranges::for_each(searcher.search(request, {}, check).lines, check);
            QCOMPARE(faults.join('\n'), "");
        }
        QVERIFY(mates > 100);
        const auto line = searchTo(1, historyOf("2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w", "")).lines.front();
        QCOMPARE(line.moves.size(), 3U);
    }

    /// Update the count when a change is meant to alter the search or the evaluation.
    void searchesTheSameTree() { QCOMPARE(benchNodes(7), 43451U); }
};

ADOUBE_TEST(SearcherTest)

} // namespace adoube::test

#include "searcher_test.moc"
