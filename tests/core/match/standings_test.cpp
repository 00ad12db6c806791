#include "match/adjudicator.h"
#include "match/standings.h"
#include "support/test_runner.h"

#include <random>

namespace adoube::test {

class StandingsTest : public QObject {
    Q_OBJECT

    static void addPair(Standings& standings, GameScore first, GameScore second) {
        standings.addGame(first);
        standings.addGame(second);
        standings.addPair(first, second);
    }

    /// Of a hundred simulated tests between 0 and 30 Elo, those that answer 30.
    static int passesAt(double elo) {
        const double share = 1 / (1 + std::pow(10, -elo / 400));
        std::mt19937 random(5);
        std::discrete_distribution<int> game({0.8 - share, 0.4, share - 0.2});
        int passes = 0;
        for (int run = 0; run < 100; ++run) {
            Standings standings;
            const Sprt test{0, 30};
            while (std::abs(standings.logLikelihoodRatio(test)) < Sprt::bound)
                addPair(standings, static_cast<GameScore>(game(random)),
                        static_cast<GameScore>(game(random)));
            passes += standings.logLikelihoodRatio(test) > 0 ? 1 : 0;
        }
        return passes;
    }

private slots:
    void eloHasItsErrorFromThePairs() {
        using enum GameScore;
        Standings standings;
        for (int round = 0; round < 50; ++round)
            addPair(standings, Win, Loss);
        QCOMPARE(standings.elo(), 0.0);
        QVERIFY(!standings.eloError());
        for (int round = 0; round < 50; ++round)
            addPair(standings, Win, Win);
        // 75%, with a standard error of 2.5 points: from 70.1% to 79.9%, or 148 to 240 Elo.
        QCOMPARE(qRound(standings.elo()), 191);
        QCOMPARE(qRound(*standings.eloError()), 46);
    }

    void theSequentialTestKeepsItsErrorRates() {
        QVERIFY(passesAt(0) <= 10);
        QVERIFY(passesAt(30) >= 90);
    }

    void adjudicationNeedsBothEnginesToAgree() {
        Adjudicator adjudicator;
        for (int ply = 0; ply < 20; ++ply)
            QVERIFY(!adjudicator.hear(Score::centipawns(Color::Black, ply % 2 == 0 ? 900 : 100), 20));
        for (int ply = 0; ply < 5; ++ply)
            QVERIFY(!adjudicator.hear(Score::centipawns(Color::Black, 900), 20));
        QCOMPARE(adjudicator.hear(Score::mate(Color::Black, 9), 20), Result::BlackWins);
        for (int ply = 0; ply < 20; ++ply)
            QVERIFY(!adjudicator.hear(ply < 10 ? std::optional(Score()) : std::nullopt, 50));
    }
};

ADOUBE_TEST(StandingsTest)

} // namespace adoube::test

#include "standings_test.moc"
