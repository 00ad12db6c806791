#include "rules/legal_moves.h"
#include "search/human/level.h"
#include "search/human/policy.h"
#include "search/human/romantic_style.h"
#include "search/searcher.h"
#include "search/static_exchange.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <numeric>
#include <set>

namespace adoube::test {

class LevelTest : public QObject {
    Q_OBJECT

    static History playOut(History game, ByColor<Elo> strengths, std::uint32_t seed, std::size_t plies) {
        ByColor<Searcher> players{{Searcher(seed), Searcher(seed + 100)}};
        for (Searcher& player : players)
            player.setResources({.hash = Megabytes{1}});
        while (!automaticOutcome(game) && game.moves().size() < plies) {
            const Color turn = game.current().turn();
            game.play(*players[turn].search({.history = game, .strength = strengths[turn]}).move);
        }
        return game;
    }

    /// In how many of a hundred tries it plays that move.
    static int timesPlayed(const SearchRequest& request, const QString& san) {
        const Move wanted = moveOf(request.history.current(), san);
        Searcher searcher(1);
        searcher.setResources({.hash = Megabytes{1}});
        int times = 0;
        for (int attempt = 0; attempt < 100; ++attempt)
            times += searcher.search(request).move == wanted ? 1 : 0;
        return times;
    }

private slots:
    void growsWithStrength() {
        for (int elo = 400; elo < 2400; elo += 50) {
            const LevelParameters weaker = levelFor(static_cast<Elo>(elo));
            const LevelParameters stronger = levelFor(static_cast<Elo>(elo + 50));
            QVERIFY(weaker.samples < stronger.samples && weaker.nodes <= stronger.nodes);
            QVERIFY(weaker.temperature >= stronger.temperature);
        }
        QCOMPARE(levelFor(Elo{0}).samples, levelFor(weakestElo).samples);
        QCOMPARE(levelFor(Elo{9000}).samples, levelFor(strongestElo).samples);
    }

    void seesWhatPeopleSee() {
        const auto timesFound = [](const QString& fen, const QString& moves, const QString& san) {
            return timesPlayed({.history = historyOf(fen, moves), .strength = Elo{1000}}, san);
        };
        const int recapture = timesFound(startFen, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 d6 Nc3 Nxd4", "Qxd4");
        const int mate = timesFound(startFen, "a3 a6 h3 b6 e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#");
        // The bishop can take a rook from the far corner.
        const int longDiagonal =
            timesFound("r3k1nr/p1p2p1p/1pn1p1p1/3p4/8/1P1BPN2/PBP2PPP/RN2K2R b KQkq - 0 12", "a6", "Bxh8");
        const int quietDefence = timesFound(startFen, "a3 a6 h3 b6 e4 e5 Bc4 Nc6 Qh5", "Qe7");
        QVERIFY(recapture > 85 && mate > 85);
        QVERIFY(longDiagonal < std::min(recapture, mate) && quietDefence < std::min(recapture, mate));
    }

    void theChancesAddUpAndFollowTheRating() {
        const History history = historyOf(startFen, "e4");
        const MoveList moves = legalMoves(history.current());
        const auto chanceOf = [&](const char* san, Elo rating) {
            const auto index = std::ranges::find(moves, moveOf(history.current(), san)) - moves.begin();
            return policy::moveProbabilities(policy::Situation::at(history, rating),
                                             moves)[static_cast<std::size_t>(index)];
        };
        const std::vector<float> chances =
            policy::moveProbabilities(policy::Situation::at(history, Elo{1500}), moves);
        QVERIFY(std::abs(std::reduce(chances.begin(), chances.end()) - 1) < 1e-4);
        QVERIFY(chanceOf("e5", Elo{900}) > chanceOf("c5", Elo{900}));
        QVERIFY(chanceOf("c5", Elo{2400}) > chanceOf("e5", Elo{2400}));
    }

    void aRecaptureLeavesNothingToPonder() {
        const auto doubtAfter = [](const QString& moves) {
            return policy::perplexityOf(policy::Situation::at(historyOf(startFen, moves), Elo{1500}));
        };
        QVERIFY(doubtAfter("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 d6 Nc3 Nxd4") < 1.5);
        QVERIFY(doubtAfter("e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 h3 h6") > 4);
    }

    void aRomanticPlaysTheGambits() {
        const History muzio = historyOf(startFen, "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O gxf3 Qxf3 Qf6");
        QCOMPARE(timesPlayed({.history = muzio,
                              .strength = Elo{1600},
                              .opening = OpeningPlay::Varied,
                              .style = Style::Romantic},
                             "e5"),
                 100);
        // Each colour's whole repertoire is read at any question, so a misspelt move would show here.
        std::mt19937 random(1);
        QVERIFY(gambitMove(historyOf(startFen, "d4").current(), random));
        QVERIFY(!gambitMove(historyOf(startFen, "a3 a6").current(), random));
    }

    void aRomanticGivesMoreChecksAndMoreMen() {
        EnumArray<Style, int, 2> checks;
        EnumArray<Style, int, 2> sacrifices;
        Searcher searcher(1);
        for (std::uint32_t seed = 0; seed < 600; ++seed) {
            const History history = playOut({}, {{Elo{1200}, Elo{1200}}}, seed, 24);
            for (const Style style : {Style::Natural, Style::Romantic}) {
                if (const auto move =
                        searcher.search({.history = history, .strength = Elo{1400}, .style = style}).move) {
                    checks[style] += history.current().after(*move).inCheck() ? 1 : 0;
                    sacrifices[style] += staticExchangeAtLeast(history.current(), *move, 0) ? 0 : 1;
                }
            }
        }
        QVERIFY(checks[Style::Romantic] > checks[Style::Natural]);
        QVERIFY(sacrifices[Style::Romantic] > sacrifices[Style::Natural]);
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
        QTest::newRow("dark bishop and knight") << "8/8/1B2k3/8/8/8/8/N1K5 w";
        QTest::newRow("light bishop and knight") << "K7/8/8/8/8/8/1k1N2B1/8 w";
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
