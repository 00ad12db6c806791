#include "core/play/fake_engine.h"
#include "game/laws.h"
#include "learning/career.h"
#include "play/engine_player.h"
#include "play/live_game.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QSignalSpy>

namespace adoube::test {

using namespace std::chrono_literals;

class LiveGameTest : public QObject {
    Q_OBJECT

    /// A person with White against another person, or against a fake engine, on a clock that the test moves.
    struct Table {
        explicit Table(const Game& start = Game(), const std::optional<FakeEngine::Script>& script = {},
                       ClockMode mode = ClockMode::Interactive)
            : engine(
                  Color::Black, {.engine = EngineSpec(), .strength = Elo{1600}},
                  {.engines = FakeEngine::factory(script.value_or(nullptr)), .leastThought = {}, .seed = 1}),
              game(
                  start, {.clocks = {{{control, control}}}},
                  {{&white, script ? static_cast<Player*>(&engine) : &black}}, [this] { return now; }, mode) {
            game.begin();
        }

        void play(const QString& sanMoves) {
            for (const QString& san : sanMoves.split(' '))
                (game.turn() == Color::White ? white : black)
                    .enterMove(moveOf(game.game().position(game.game().endOfLine()), san));
        }

        TimeControl control = *parseTimeControl("1+2", PeriodUnit::Minutes);
        std::chrono::milliseconds now{};
        HumanPlayer white;
        HumanPlayer black;
        EnginePlayer engine;
        LiveGame game;
    };

    static FakeEngine::Script scoring(const int& forBlack) {
        return [&forBlack](const SearchRequest&) { return Score::centipawns(Color::Black, forBlack); };
    }

private slots:
    void aGameRunsToItsResult() {
        Table table;
        const QSignalSpy finished(&table.game, &LiveGame::finished);
        table.play("f3 e5 g4 Qh4");
        QCOMPARE(finished.size(), 1);
        QCOMPARE(table.game.game().result(), Result::BlackWins);
        QCOMPARE(table.game.game().tags().value("Termination"), "normal");
    }

    void aMoveOutOfTurnOrInAPauseIsIgnored() {
        Table table;
        table.black.enterMove(moveOf({}, "e4"));
        table.game.setPaused(true);
        table.play("d4");
        table.game.setPaused(false);
        table.play("c4");
        QCOMPARE(mainLineOf(table.game.game()), "c4");
    }

    void theClockStartsAfterTheFirstMoveAndAFlagEndsTheGame() {
        Table table;
        table.now += 1h;
        table.play("e4");
        table.now += 10s;
        table.play("e5");
        QCOMPARE(table.game.clock()->remaining(Color::Black), 52s);
        table.now += 62s;
        table.play("Nf3");
        QCOMPARE(mainLineOf(table.game.game()), "e4 e5");
        QCOMPARE(table.game.outcome()->reason, EndReason::FlagFall);
    }

    void inAMatchTheFirstMoveTakesTimeToo() {
        Table table(Game(), {}, ClockMode::EngineMatch);
        table.now += 10s;
        table.play("e4");
        QCOMPARE(table.game.clock()->remaining(Color::White), 52s);
    }

    void aTakeBackRestoresTheClocksAndMarksTheGame() {
        Table table;
        table.play("e4");
        table.now += 10s;
        table.play("e5");
        table.game.takeBack();
        QCOMPARE(mainLineOf(table.game.game()), "e4");
        QCOMPARE(table.game.clock()->remaining(Color::Black), 60s);
        QVERIFY(isAided(table.game.game()));
    }

    void anOfferLapsesWithTheOpponentsMove() {
        Table table;
        QVERIFY(!table.game.canOfferDraw());
        table.play("e4 e5");
        table.game.offerDraw();
        table.play("Nf3");
        QCOMPARE(table.game.drawOffer(), Color::White);
        table.play("Nc6");
        table.game.acceptDraw();
        QVERIFY(!table.game.outcome());
    }

    void aClaimPlaysTheMoveThatAllowsIt() {
        Table table;
        table.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        table.game.claimDraw();
        QCOMPARE(table.game.outcome()->reason, EndReason::Threefold);
        QVERIFY(mainLineOf(table.game.game()).endsWith("Ng1 Ng8"));
    }

    void theGiverPassesDuringAHeadStart() {
        Table table(gameAt(oddsOf(OddsKind::PawnAndTwo)));
        table.play("e4 d4");
        QCOMPARE(mainLineOf(table.game.game()), "e4 -- d4");
    }

    void aTouchedPieceMustMoveUnlessJadoubeCameFirst() {
        Game start;
        setLaws(start, {.code = LawCode::Club});
        Table table(start);
        table.game.sayJadoube();
        table.game.touch(Square::E2);
        QCOMPARE(table.game.allowedMoves().size(), 20U);
        table.game.touch(Square::G1);
        QCOMPARE(table.game.allowedMoves().size(), 2U);
    }

    void anEngineAcceptsADrawOnlyWhenItIsWorse() {
        for (const int score : {0, -400}) {
            Table table(Game(), scoring(score));
            table.play("e4");
            QTRY_VERIFY(table.game.awaitsHuman());
            table.game.offerDraw();
            QCOMPARE(table.game.outcome().has_value(), score < 0);
        }
    }

    void anEngineResignsAfterFourHopelessMoves() {
        const int score = -900;
        Table table(Game(positionOf("6k1/pppp4/8/8/8/8/4PPPP/QR2K3 w")), scoring(score));
        for (const char* move : {"e3", "f3", "g3", "h3"}) {
            QVERIFY(!table.game.outcome());
            table.play(move);
            QTRY_VERIFY(table.game.awaitsHuman() || table.game.outcome());
        }
        QCOMPARE(table.game.outcome()->reason, EndReason::Resignation);
    }

    void aTakeBackTakesBackTheEnginesScore() {
        int forBlack = 0;
        Table table(Game(), scoring(forBlack));
        for (const int score : {0, -900}) {
            forBlack = score;
            table.white.enterMove(table.game.allowedMoves()[0]);
            QTRY_VERIFY(table.game.awaitsHuman());
        }
        table.game.takeBack();
        QVERIFY(table.game.canOfferDraw());
        table.game.offerDraw();
        QVERIFY(!table.game.outcome());
    }

    void anEngineWithoutAScoreDoesNotThinkTheGameLevel() {
        Table table(Game(), [](const SearchRequest&) { return std::optional<Score>(); });
        table.play("e4");
        QTRY_VERIFY(table.game.awaitsHuman());
        QVERIFY(!table.engine.claimsDraw(table.game.arbiter()));
    }

    void theClockWaitsWhileAnEngineStarts() {
        const FakeEngine::Script neverAnswers;
        Table table(Game(), neverAnswers);
        table.engine.fallbackEngine().choose({"Outside", {"outside"}});
        table.play("e4");
        QTRY_VERIFY(!table.game.clock()->running());
        table.now += 5min;
        table.game.checkClock();
        QVERIFY(!table.game.outcome());
        QCOMPARE(table.game.clock()->remaining(Color::Black), 1min);
    }
};

ADOUBE_TEST(LiveGameTest)

} // namespace adoube::test

#include "live_game_test.moc"
