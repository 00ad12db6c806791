#include "learning/next_challenge.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class CareerTest : public QObject {
    Q_OBJECT

private slots:
    void greaterOddsLevelAWiderGap() {
        for (int giver = 1000; giver <= 3000; giver += 100) {
            auto last = static_cast<Elo>(giver);
            for (const OddsKind kind : commonOdds) {
                const Elo receiver = *levelReceiver(kind, static_cast<Elo>(giver));
                QVERIFY(receiver < last);
                QVERIFY(std::abs(indexOf(*levelGiver(kind, receiver)) - giver) <= 10);
                QCOMPARE(fairOdds(static_cast<Elo>(giver), receiver, commonOdds), kind);
                last = receiver;
            }
        }
        QVERIFY(!fairOdds(Elo{1500}, Elo{1490}));
    }

    void everyNamedOddsHasAWorth() {
        constexpr Elo giver{1700};
        std::set<std::optional<OddsKind>> suggested;
        for (const OddsKind kind : allStandardOdds) {
            const Elo receiver = levelReceiver(kind, giver).value();
            QVERIFY(receiver <= giver);
            const auto fair = fairOdds(giver, receiver);
            QVERIFY(std::abs(indexOf(fair ? *levelReceiver(*fair, giver) : giver) - indexOf(receiver)) <= 25);
            suggested.insert(fair);
        }
        QVERIFY(suggested.size() > commonOdds.size() + 1);
        QVERIFY(!levelReceiver(OddsKind::Custom, giver));
    }

    void thereIsNoRatingUntilItMeansSomething() {
        const auto gameAgainst = [](int opposition, GameScore score) {
            return CareerGame{.score = score, .opposition = static_cast<Elo>(opposition)};
        };
        QVERIFY(!estimatedRating({}));
        QVERIFY(!estimatedRating(std::vector(13, gameAgainst(2150, GameScore::Loss))));
        QVERIFY(!estimatedRating(std::vector(40, gameAgainst(100, GameScore::Loss))));
        QVERIFY(!estimatedRating(std::vector(13, gameAgainst(400, GameScore::Win))));
        std::vector<CareerGame> farApart;
        std::vector<CareerGame> even;
        for (int pair = 1; pair <= 3; ++pair) {
            QVERIFY(!estimatedRating(even));
            even.insert(even.end(), {gameAgainst(1200, GameScore::Win), gameAgainst(1200, GameScore::Loss)});
            farApart.insert(farApart.end(),
                            {gameAgainst(400, GameScore::Win), gameAgainst(2400, GameScore::Loss)});
        }
        QVERIFY(std::abs(indexOf(estimatedRating(even).value()) - 1200) < 10);
        QVERIFY(!estimatedRating(farApart));
    }

    void theNextChallengeIsHarderAfterAWinAndEasierAfterALoss() {
        using enum OddsKind;
        constexpr GameScore win = GameScore::Win;
        constexpr GameScore loss = GameScore::Loss;
        const Elo club{1600};
        QVERIFY((nextChallenge({club}, win) == Challenge{Elo{1800}}));
        QVERIFY((nextChallenge({club}, loss) == Challenge{Elo{1400}}));
        QVERIFY(!nextChallenge({club}, GameScore::Draw));
        QVERIFY((nextChallenge({Elo{2400}}, win) == Challenge{}));
        QVERIFY((nextChallenge({}, loss) == Challenge{{}, Queen}));
        QVERIFY((nextChallenge({club, Rook}, win) == Challenge{club, Knight}));
        QVERIFY((nextChallenge({club, Bishop}, loss) == Challenge{club, Rook}));
        QVERIFY((nextChallenge({club, PawnAndMove}, win) == Challenge{club}));
        QVERIFY((nextChallenge({club, Queen}, loss) == Challenge{Elo{1400}, Queen}));
        QVERIFY((nextChallenge({club, Rook, true}, win) == Challenge{club, RookAndKnight, true}));
        QVERIFY((nextChallenge({club, PawnAndMove, true}, loss) == Challenge{club}));
        QVERIFY(!nextChallenge({Elo{400}, Queen}, loss));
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
