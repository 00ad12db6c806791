#include "learning/ladder.h"
#include "support/test_runner.h"

#include <random>

namespace adoube::test {

class LadderStepsTest : public QObject {
    Q_OBJECT

    static CareerGame played(const LadderStep& step, GameScore score) {
        return {{}, score, difficultyOf(step), step};
    }

    static LadderStep after(const LadderStep& step, GameScore score) {
        return nextLadderStep(std::vector{played(step, GameScore::Win), played(step, score)});
    }

private slots:
    void everyWinLeadsToAHarderGameAndEveryLossToAnEasierOne() {
        const LadderStep bottom{allRungs.front(), ladderOpponents.front()};
        const LadderStep top{allRungs.back(), ladderOpponents.back()};
        for (const Elo opponent : ladderOpponents) {
            for (const Rung rung : allRungs) {
                const LadderStep step{rung, opponent};
                const LadderStep up = after(step, GameScore::Win);
                const LadderStep down = after(step, GameScore::Loss);
                QVERIFY(step == top ? up == top : difficultyOf(up) > difficultyOf(step));
                QVERIFY(step == bottom ? down == bottom : difficultyOf(down) < difficultyOf(step));
                QVERIFY(after(step, GameScore::Draw) == step);
                QCOMPARE(up.opponent != opponent, rung == allRungs.back() && step != top);
                QVERIFY(ladderStepOf(ladderGame(step)) == step);
            }
        }
    }

    void aPlaceThatWasWonAgainstFullStrengthIsKept() {
        Game old = gameAt(oddsOf(OddsKind::RookAndKnight));
        old.tags().set("AdoubeLadder", "2");
        QVERIFY((after(ladderStepOf(old).value(), GameScore::Win) == LadderStep{Rung{2}, fullStrengthElo}));
    }

    void someoneWhoOnlyLostToFullStrengthIsPlacedAfresh() {
        const LadderStep next = nextLadderStep(std::vector(13, played({}, GameScore::Loss)));
        QVERIFY(next == nextLadderStep({}));
        QCOMPARE(next.placementGame, 1);
        QVERIFY(ladderStepOf(ladderGame(next)) == next);
    }

    void aChosenOpponentStaysAndGivesOddsThatSuitThePlayer() {
        const LadderStep first = ladderStepAgainst(Elo{1800}, {});
        QVERIFY((first == LadderStep{Rung{0}, Elo{1800}}));
        QVERIFY((after(first, GameScore::Win) == LadderStep{Rung{1}, Elo{1800}}));
        const std::vector career{played({Rung{5}, Elo{1800}}, GameScore::Draw)};
        QCOMPARE(oddsAt(ladderStepAgainst(Elo{2400}, career).rung), OddsKind::RookAndKnight);
    }

    /// The results here follow Elo's formula. `levels-benchmark ladder` plays real games.
    void playersOfAnyStrengthSoonScoreAboutHalf() {
        std::mt19937 random(1);
        constexpr int players = 200;
        for (const int rating : {400, 600, 1000, 1600, 2000}) {
            int inRange = 0;
            for (int player = 0; player < players; ++player) {
                std::vector<CareerGame> career;
                while (career.size() < 20) {
                    const LadderStep step = nextLadderStep(career);
                    std::bernoulli_distribution wins(expectedScoreAt(rating - indexOf(difficultyOf(step))));
                    career.push_back(played(step, wins(random) ? GameScore::Win : GameScore::Loss));
                }
                const auto won = std::ranges::count(career, GameScore::Win, &CareerGame::score);
                inRange += won >= 7 && won <= 13 ? 1 : 0;
            }
            QVERIFY2(inRange >= players * 9 / 10, qPrintable(QString("%1: %2").arg(rating).arg(inRange)));
        }
    }
};

ADOUBE_TEST(LadderStepsTest)

} // namespace adoube::test

#include "ladder_steps_test.moc"
