#include "learning/career.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

class CareerTest : public QObject {
    Q_OBJECT

private slots:
    void greaterOddsLevelAWiderGap() {
        for (int giver = 1000; giver <= 3000; giver += 100) {
            auto last = static_cast<Elo>(giver);
            for (const OddsKind kind : measuredOdds) {
                const Elo receiver = *levelReceiver(kind, static_cast<Elo>(giver));
                QVERIFY(receiver < last);
                QVERIFY(std::abs(indexOf(*levelGiver(kind, receiver)) - giver) <= 10);
                QCOMPARE(fairOdds(static_cast<Elo>(giver), receiver), kind);
                last = receiver;
            }
        }
        QVERIFY(!fairOdds(Elo{1500}, Elo{1490}));
        QVERIFY(!levelReceiver(OddsKind::TwoRooks, Elo{1500}));
    }

    void theLadderStopsAtItsEnds() {
        std::vector<CareerGame> career;
        const auto after = [&career](GameScore score) {
            career.push_back({.score = score, .rung = nextRung(career)});
            return indexOf(nextRung(career));
        };
        QCOMPARE(after(GameScore::Loss), 0);
        QCOMPARE(after(GameScore::Win), 1);
        QCOMPARE(after(GameScore::Draw), 1);
        for (int win = 0; win < 10; ++win)
            after(GameScore::Win);
        QVERIFY(!oddsAt(nextRung(career)));
        QCOMPARE(after(GameScore::Loss), rungCount - 2);
    }

    void theEstimateFindsThePlayer() {
        std::mt19937 random(1);
        std::vector<CareerGame> career;
        // Three in four against 1700 is about 1890.
        while (career.size() < 200)
            career.push_back(
                {.score = random() % 4 == 0 ? GameScore::Loss : GameScore::Win, .opposition = Elo{1700}});
        QVERIFY(std::abs(indexOf(*estimatedRating(career)) - 1890) < 110);
    }

    void onlyUnaidedGamesOfKnownWorthCount() {
        Game game = gameAt(oddsOf(OddsKind::Rook));
        addLine(game, "e4 e5");
        game.setResult(Result::BlackWins);
        QCOMPARE(careerGameOf(game, Color::Black, Elo{2000})->score, GameScore::Win);
        QVERIFY(careerGameOf(game, Color::Black, Elo{2000})->opposition < Elo{2000});
        QVERIFY(careerGameOf(game, Color::White, Elo{1000})->opposition > Elo{1000});
        markAsAided(game);
        QVERIFY(!careerGameOf(game, Color::Black, Elo{2000}));
        Game ending(positionOf("4k3/8/8/8/8/8/8/3QK3 w"));
        addLine(ending, "Qd2 Kf7");
        QVERIFY(!careerGameOf(ending, Color::White, Elo{2000}));
    }
};

ADOUBE_TEST(CareerTest)

} // namespace adoube::test

#include "career_test.moc"
