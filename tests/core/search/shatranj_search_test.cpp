#include "rules/legal_moves.h"
#include "search/firzan_ending.h"
#include "search/searcher.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class ShatranjSearchTest : public QObject {
    Q_OBJECT

    static SearchResult searched(const QString& fen, int moves) {
        return Searcher(0).search({.history = History(positionOf(fen, Variant::Shatranj)),
                                   .limits = {.depth = 2 * moves + 6, .nodes = 3'000'000}});
    }

    /// The half points of the first level, over games with each colour in turn.
    static int halfPointsOf(Elo first, Elo second, int games) {
        int halfPoints = 0;
        for (int game = 0; game < games; ++game) {
            const Color firstsColor = allColors[static_cast<std::size_t>(game % 2)];
            Searcher firstSearcher(static_cast<std::uint32_t>(game));
            Searcher secondSearcher(static_cast<std::uint32_t>(game));
            History history(Position::start(Ruleset::Shatranj));
            while (!automaticOutcome(history)) {
                const bool isFirsts = history.current().turn() == firstsColor;
                history.play((isFirsts ? firstSearcher : secondSearcher)
                                 .search({.history = history, .strength = isFirsts ? first : second})
                                 .move.value());
            }
            const Result result = automaticOutcome(history)->result;
            halfPoints += result == Result::Draw ? 1 : 0;
            halfPoints += result == winFor(firstsColor) ? 2 : 0;
        }
        return halfPoints;
    }

private slots:
    void theShortProblemsAreSolved() {
        int solved = 0;
        for (const QStringList& row : readTable("ancestors/mansubat.tsv")) {
            if (const int moves = row[2].section(' ', -1).toInt(); moves <= 8) {
                QCOMPARE(searched(row[1], moves).lines.front().score, Score::mate(Color::White, moves));
                ++solved;
            }
        }
        QCOMPARE(solved, 6);
    }

    void stalemateWinsAndBaringInReturnDraws() {
        QCOMPARE(searched("7k/5K2/8/p4Q2/P7/8/8/8 w", 1).lines.front().score, Score::mate(Color::White, 1));
        QCOMPARE(searched("R7/1k6/3K4/8/8/8/8/8 b", 1).lines.front().score, Score());
    }

    void asSulisDiamondTakesExactlyTwentyMoves() {
        const Position start = positionOf("8/8/8/3k4/8/1KQ5/8/q7 w", Variant::Shatranj);
        const auto after = [&](const char* san) { return start.after(moveOf(start, san)); };
        QVERIFY(!solveFirzanEnding(after("Kb4"), 18));
        QVERIFY(!solveFirzanEnding(after("Kc2"), 19));
        QVERIFY(!solveFirzanEnding(after("Ka2"), 40));
        const std::vector<Move> line = solveFirzanEnding(after("Kb4"), 19).value();
        QCOMPARE(line.size(), 38U);
        Position end = after("Kb4");
        for (const Move move : line)
            end.play(move);
        QCOMPARE(shatranjOutcome(end), (Outcome{Result::WhiteWins, EndReason::BareKing}));
    }

    void eachLevelBeatsOneWellBelowIt() {
        QVERIFY(halfPointsOf(Elo{1000}, Elo{400}, 6) >= 9);
        QVERIFY(halfPointsOf(Elo{1600}, Elo{1000}, 6) >= 9);
    }
};

ADOUBE_TEST(ShatranjSearchTest)

} // namespace adoube::test

#include "shatranj_search_test.moc"
