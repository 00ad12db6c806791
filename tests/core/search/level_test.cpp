#include "search/level.h"
#include "search/searcher.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class LevelTest : public QObject {
    Q_OBJECT

    static History playOut(History game, ByColor<Elo> strengths, std::uint32_t seed, std::size_t plies) {
        ByColor<Searcher> players{{Searcher(seed), Searcher(seed + 100)}};
        while (!automaticOutcome(game) && game.moves().size() < plies) {
            const Color turn = game.current().turn();
            game.play(*players[turn].search({.history = game, .strength = strengths[turn]}).move);
        }
        return game;
    }

private slots:
    void growsWithStrength() {
        for (int elo = 400; elo < 2400; elo += 50) {
            const Level weaker = levelFor(static_cast<Elo>(elo), {});
            const Level stronger = levelFor(static_cast<Elo>(elo + 50), {});
            QVERIFY(weaker.nodes < stronger.nodes);
            QVERIFY(weaker.tolerance >= stronger.tolerance);
        }
        QCOMPARE(levelFor(Elo{0}, {}).nodes, levelFor(weakestElo, {}).nodes);
        QCOMPARE(levelFor(Elo{9000}, {}).nodes, levelFor(strongestElo, {}).nodes);
    }

    void theStrongerLevelWins() {
        for (const std::uint32_t seed : {1U, 2U, 3U}) {
            const auto outcome = automaticOutcome(playOut({}, {{weakestElo, Elo{1400}}}, seed, 300));
            QCOMPARE(outcome, (Outcome{Result::BlackWins, EndReason::Checkmate}));
        }
    }

    void theWeakestLevelOverlooksAThreat() {
        const History history = historyOf(startFen, "e4 e5 Bc4 Nc6 Qh5");
        Searcher searcher(1);
        int mates = 0;
        for (int attempt = 0; attempt < 50; ++attempt) {
            History game = history;
            game.play(*searcher.search({.history = history, .strength = weakestElo}).move);
            mates += Searcher(1).search({game, {}, {.depth = 2}}).lines.front().score.forcedMate() ? 1 : 0;
        }
        QVERIFY(mates > 0 && mates < 50);
    }

    void theSeedDecidesTheGame() {
        const auto keyAfter = [](std::uint32_t seed) {
            return playOut({}, {{Elo{2000}, Elo{2000}}}, seed, 6).current().key();
        };
        QCOMPARE(keyAfter(1), keyAfter(1));
        QVERIFY((std::set{keyAfter(1), keyAfter(2), keyAfter(3), keyAfter(4)}.size() > 2));
    }

    void showsOnlyTheLinesAskedFor() {
        int lastPlace = 0;
        const auto note = [&](const SearchLine& line) { lastPlace = std::max(lastPlace, line.place); };
        QCOMPARE(Searcher(1).search({.strength = Elo{800}}, {}, note).lines.size(), 1U);
        QCOMPARE(lastPlace, 1);
    }

    void matesABareKing_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("queen") << "8/8/8/4k3/8/8/8/1Q2K3 w";
        QTest::newRow("rook") << "8/8/8/4k3/8/8/8/R3K3 w";
    }

    void matesABareKing() {
        QFETCH(QString, fen);
        QVERIFY(isCheckmate(playOut(historyOf(fen, ""), {{Elo{1200}, Elo{1800}}}, 1, 100).current()));
    }
};

ADOUBE_TEST(LevelTest)

} // namespace adoube::test

#include "level_test.moc"
