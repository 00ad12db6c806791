#include "insights/advice.h"
#include "insights/norms.h"
#include "pgn/reader.h"
#include "search/analysis_scale.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

class InsightsTest : public QObject {
    Q_OBJECT

    static GameFacts gameWith(GameScore score, std::vector<ErrorFact> errors = {}) {
        const MoveSample all{30, static_cast<int>(errors.size()), 75};
        return {.figures = {.score = score,
                            .date = {2024, 5, 1},
                            .rating = Elo{1500},
                            .all = all,
                            .byPhase = {{MoveSample(), all, MoveSample()}}},
                .errors = std::move(errors)};
    }

    static ErrorFact error(Cause cause) {
        return {.kind = {cause}, .phase = GamePhase::Middlegame, .loss = 30};
    }

    static OpeningNumber openingAfter(const QString& moves) {
        return openingNumberOf(historyOf(startFen, moves).current().key());
    }

private slots:
    void theFactsComeFromTheTagsTheClocksAndTheReview() {
        const Game game =
            parseGame(
                R"([Date "2024.03.09"] [Result "0-1"] [WhiteElo "1432"] [TimeControl "180+2"] [Termination "Time forfeit"] [AdoubeReview "3"]

{[%reviewed 0.20 0]} 1. e4 {[%reviewed 0.20 0] [%clk 0:00:20]} e5 {[%reviewed 0.20 0]}
2. Ba6 {[%reviewed -6.00 0] [%review blunder g1f3 1 1 0 loose-piece] [%clk 0:00:10]} bxa6 {[%reviewed -6.00 0]} 3. d3 {[%reviewed -6.00 0]} 0-1)")
                .game;
        const GameFacts facts = factsOf(game, Color::White);
        const GameFigures& figures = facts.figures;
        QVERIFY(figures.score == GameScore::Loss && figures.lostOnTime && figures.speed == Speed::Blitz &&
                figures.rating == Elo{1432});
        QCOMPARE(figures.all.moves, 3);
        QCOMPARE(figures.byClock[ClockLeft::UnderThirtySeconds].errors, 1);
        QCOMPARE(figures.byClock[ClockLeft::OverTwoMinutes].accuracy, 100.0);
        QVERIFY(figures.losingPly == 5U && !figures.winningPly);
        QCOMPARE(facts.errors.size(), 1U);
        QVERIFY(facts.errors[0].ply == 2 && facts.errors[0].kind == ErrorKind{Cause::LoosePiece});
        const GameFacts blacks = factsOf(game, Color::Black);
        QVERIFY(blacks.errors.empty() && !blacks.figures.lostOnTime && !blacks.figures.rating);
    }

    void strongerPlayersHaveBetterNorms() {
        for (std::uint16_t rating = 900; rating + 400 <= 2500; rating += 200) {
            const Norm& weaker = normFor(Elo{rating});
            const Norm& stronger = normFor(static_cast<Elo>(rating + 400));
            QVERIFY(stronger.accuracy[Color::White] > weaker.accuracy[Color::White]);
            QVERIFY(stronger.errorsByKind[Lapse::Allowed][Cause::LoosePiece] <
                    weaker.errorsByKind[Lapse::Allowed][Cause::LoosePiece]);
        }
        QCOMPARE(normFor(Elo{100}).rating, 900);
    }

    void theAnalysisScaleKeepsOrderSignsAndMates() {
        const auto scaled = [](int value) {
            return onAnalysisScale(Score::centipawns(Color::White, value)).centipawnsFor(Color::White);
        };
        for (int value = 0; value < 5000; ++value)
            QVERIFY(scaled(value + 1) >= scaled(value) && scaled(-value) == -scaled(value));
        QCOMPARE(scaled(110), 210);
        QCOMPARE(onAnalysisScale(Score::mate(Color::Black, 3)), Score::mate(Color::Black, 3));
    }

    void anOpeningHasPeersOfItsOwn() {
        std::vector games(2, gameWith(GameScore::Win));
        games[0].figures.opening = openingAfter("e4 c5");
        games[1].figures.opening = openingAfter("e4 e5 Nf3 d6");
        const Insights insights = insightsOf(games, averageRating);
        const auto peerScore = [&](std::string_view name) {
            return *std::ranges::find(insights.openings, name, &OpeningGroup::name)->group.peerScore.value();
        };
        QVERIFY(peerScore("Philidor's defence") > peerScore("Sicilian defence") + 3);
        QCOMPARE(offsetFor("No such opening", Color::White).score, 0.0);
    }

    void theAdviceWaitsForTenGames() {
        std::vector games(9, gameWith(GameScore::Loss, {error(Cause::Fork)}));
        QVERIFY(adviceFrom(insightsOf(games, averageRating)).empty());
        games.push_back(games.back());
        const std::vector<Advice> advice = adviceFrom(insightsOf(games, averageRating));
        QVERIFY(advice.at(0).kind == ErrorKind{Cause::Fork} && advice[0].examples.size() == 10);
        QVERIFY(advice[0].peerFigure > 0 && advice[0].peerFigure < 5);
    }

    void anUnusualErrorComesBeforeACommonOneThatIsMadeAsOften() {
        const std::vector games(12, gameWith(GameScore::Draw, {error(Cause::LoosePiece), error(Cause::Skewer),
                                                               error(Cause::Unknown)}));
        const std::vector<Advice> advice = adviceFrom(insightsOf(games, averageRating));
        QVERIFY(advice.at(0).kind.cause == Cause::Skewer && advice.at(1).kind.cause == Cause::LoosePiece);
    }

    void aBadOpeningAndSlippedWinsAreFound() {
        std::vector<GameFacts> games;
        for (int count = 0; count < 12; ++count) {
            games.push_back(gameWith(GameScore::Win));
            games.back().figures.opening = openingAfter("e4 c5");
            games.push_back(gameWith(count < 2 ? GameScore::Win : GameScore::Loss));
            games.back().figures.opening = openingAfter(count % 2 == 0 ? "e4 e6" : "e4 e6 d4 d5 e5");
            games.back().figures.winningPly = 20;
        }
        const Insights insights = insightsOf(games, averageRating);
        QCOMPARE(insights.openings.size(), 2U);
        QCOMPARE(insights.all.results[GameScore::Win], 14);
        const std::vector<Advice> advice = adviceFrom(insights);
        QCOMPARE(advice.size(), 2U);
        QVERIFY(advice[0].topic == Advice::Topic::Conversion && advice[0].examples.size() == 10);
        QCOMPARE(advice[1].opening, "French defence");
    }

    void theTrendUsesTheShortestPeriodThatFits() {
        std::vector<GameFacts> games;
        for (std::uint8_t day = 1; day <= 28; ++day)
            games.emplace_back().figures.date = {2024, 1, day};
        QCOMPARE(insightsOf(games, averageRating).trend.size(), 28U);
        for (std::uint8_t day = 1; day <= 28; ++day)
            games.emplace_back().figures.date = {2024, 2, day};
        games.emplace_back();
        QCOMPARE(insightsOf(games, averageRating).trend.size(), 2U);
    }
};

ADOUBE_TEST(InsightsTest)

} // namespace adoube::test

#include "insights_test.moc"
