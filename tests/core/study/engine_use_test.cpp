#include "game/laws.h"
#include "pgn/reader.h"
#include "play/live_game.h"
#include "rules/legal_moves.h"
#include "study/analysis.h"
#include "study/exercise.h"
#include "study/position_analyser.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

/// What analysis, reviews, exercises and play make of their engines.
class EngineUseTest : public QObject {
    Q_OBJECT

    /// Answers each request as a function says, or never if there is none.
    class ScriptedEngine : public Engine {
    public:
        using Answer = std::variant<std::optional<Score>, EngineFault>;
        using Script = std::function<Answer(const SearchRequest&)>;

        explicit ScriptedEngine(Script script) : script_(std::move(script)) {}

        QString name() const override { return "Scripted"; }
        void cancel() override {}
        void newGame() override {}
        RequestId search(const SearchRequest& request) override {
            const RequestId id{++requests_};
            if (script_)
                QTimer::singleShot(0, this, [this, id, request] { answer(id, request); });
            return id;
        }

    private:
        void answer(RequestId id, const SearchRequest& request) {
            const Answer answer = script_(request);
            if (const auto* fault = std::get_if<EngineFault>(&answer)) {
                emit failed(id, *fault);
                return;
            }
            const Move move = legalMoves(request.history.current())[0];
            if (const auto score = std::get<0>(answer))
                emit lineFound(id, {.score = *score, .moves = {move}});
            emit moveChosen(id, move);
        }

        Script script_;
        std::uint32_t requests_ = 0;
    };

    static EngineSpec outside() { return {"Outside", {"stockfish"}}; }

    static EngineFactory forOutside(const ScriptedEngine::Script& script) {
        return [script](const EngineSpec& spec) -> std::unique_ptr<Engine> {
            return spec.isBuiltIn() ? makeEngine(spec) : std::make_unique<ScriptedEngine>(script);
        };
    }

    static EngineFactory failing() {
        return [](const EngineSpec&) {
            return std::make_unique<ScriptedEngine>(
                [](const SearchRequest&) { return EngineFault::UnsupportedPosition; });
        };
    }

    static EngineFactory scoreless() {
        return forOutside([](const SearchRequest&) { return std::optional<Score>(); });
    }

    static bool waitUntil(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 240'000);
    }

    struct Appraised {
        std::vector<PositionEval> evals;
        std::vector<EngineFault> faults;
    };

    static Appraised appraised(const Game& game, const std::vector<NodeId>& nodes,
                               const EngineFactory& factory) {
        Appraised result;
        PositionAnalyser appraiser(factory);
        connect(&appraiser, &PositionAnalyser::finished, [&](const auto& found) { result.evals = found; });
        connect(&appraiser, &PositionAnalyser::engineReplaced,
                [&](const QString&, EngineFault fault) { result.faults.push_back(fault); });
        appraiser.setEngine(outside());
        appraiser.start(game, nodes, Effort{2000});
        waitUntil([&] { return !result.evals.empty(); });
        return result;
    }

    static Pairing against(const EngineSpec& engine) {
        Pairing pairing;
        pairing.players[Color::Black].engine = engine;
        return pairing;
    }

    /// The usual mate, Ra8, is not the one that White has undertaken.
    static Game underCondition() {
        Game game(positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w"));
        setLaws(game, {.condition = Condition{ConditionKind::MateOnSquare, Color::White, Square::H8}});
        return game;
    }

private slots:
    void aMissingScoreIsAFaultAndIsNeverInvented() {
        const Game game = parseGame("1. f3 e5 2. g4 Qh4#").game;
        const auto [evals, faults] = appraised(game, {game.endOfLine(), game.mainLine()[2]}, scoreless());
        QCOMPARE(faults, std::vector{EngineFault::NoScore});
        QCOMPARE(evals.at(1).score, Score::mate(Color::Black, 1));
    }

    void analysisWithoutAScoreGoesToTheBuiltInEngine() {
        Document document;
        Analysis analysis(document, scoreless());
        analysis.setEngine(outside());
        analysis.setOn(true);
        QVERIFY(waitUntil([&] { return !analysis.lines().empty(); }));
        QVERIFY(analysis.engine().isBuiltIn());
    }

    void aForcedMoveWithoutAScoreIsWorthWhatItLeadsTo() {
        const Game game(positionOf("k7/8/1K6/8/8/8/8/7R b"));
        const auto [evals, faults] =
            appraised(game, {NodeId::Root}, forOutside([](const SearchRequest& request) {
                          const bool isForced = legalMoves(request.history.current()).size() == 1;
                          return isForced ? std::nullopt : std::optional(Score::mate(Color::White, 1));
                      }));
        QVERIFY(faults.empty());
        QCOMPARE(evals.at(0).score, Score::mate(Color::White, 1));
        QCOMPARE(evals.at(0).line.size(), 2U);
    }

    void anAppraisalIsLimitedByNoClock() {
        SearchRequest asked;
        appraised(Game(), {NodeId::Root}, forOutside([&](const SearchRequest& request) {
                      asked = request;
                      return std::optional(Score());
                  }));
        QVERIFY(asked.limits.nodes == 2000U && !asked.limits.moveTime && !asked.limits.clock);
        QVERIFY(asked.purpose == Purpose::Analysis);
    }

    void anAppraisalKnowsTheCondition() {
        Game game = underCondition();
        addLine(game, "Ra8");
        const auto [evals, faults] = appraised(game, {game.endOfLine(), NodeId::Root}, makeEngine);
        QCOMPARE(faults, std::vector{EngineFault::UnsupportedRules});
        QCOMPARE(evals.at(0).score, Score::mate(Color::Black, 0));
        QVERIFY(evals.at(1).line.at(0) != game.move(game.endOfLine()));
    }

    void analysisKnowsThePromotionLawAndThenReturnsToTheChosenEngine() {
        const Game modern(positionOf("7k/P7/6K1/8/8/8/8/1Q6 w"));
        Game old = modern;
        setLaws(old, {.promotion = PromotionLaw::LostPiece});
        Document document;
        document.open(old);
        Analysis analysis(document, makeEngine);
        analysis.setEngine(outside());
        analysis.setLineCount(40);
        analysis.setOn(true);
        const auto promotesTo = [&](Role role) {
            return std::ranges::any_of(analysis.lines(), [role](const SearchLine& line) {
                return line.moves[0].promotion() == role;
            });
        };
        QVERIFY(waitUntil([&] { return promotesTo(Role::Knight) && promotesTo(Role::Rook); }));
        QVERIFY(analysis.engine().isBuiltIn() && !promotesTo(Role::Queen));
        document.open(modern);
        QVERIFY(waitUntil([&] { return promotesTo(Role::Queen); }));
        QCOMPARE(analysis.engine().name, "Outside");
    }

    void aTakeBackTakesBackTheComputersScore() {
        Document document;
        int forBlack = 0;
        const auto script = [&](const SearchRequest&) {
            return std::optional(Score::centipawns(Color::Black, forBlack));
        };
        Play play(document, against(outside()), {.engines = forOutside(script), .leastThought = {}});
        play.begin();
        for (const int score : {0, -900}) {
            forBlack = score;
            play.playMove(play.allowedMoves()[0]);
            QVERIFY(waitUntil([&] { return play.awaitsHuman(); }));
        }
        play.takeBack();
        QVERIFY(play.canOfferDraw());
        play.offerDraw();
        QVERIFY(!play.outcome());
    }

    void aComputerWithoutAScoreDoesNotThinkTheGameLevel() {
        const Game game;
        const EnginePlayer computer(Color::Black, {.engine = outside()}, scoreless(), {});
        QVERIFY(!computer.claimsDraw(Arbiter(game)));
    }

    void theClockWaitsWhileTheEngineStarts() {
        Document document;
        Pairing pairing = against(outside());
        pairing.clocks = {
            {*parseTimeControl("60", PeriodUnit::Seconds), *parseTimeControl("60", PeriodUnit::Seconds)}};
        std::chrono::milliseconds now{};
        Play play(document, pairing,
                  {.engines = forOutside(nullptr), .now = [&] { return now; }, .leastThought = {}});
        play.begin();
        play.playMove(play.allowedMoves()[0]);
        QVERIFY(waitUntil([&] { return !play.clock()->running(); }));
        now += std::chrono::minutes(5);
        play.checkClock();
        QVERIFY(!play.outcome());
        QCOMPARE(play.clock()->remaining(Color::Black), std::chrono::minutes(1));
    }

    void aFailureOfTheBuiltInEngineEndsEveryWait() {
        Document analysed;
        Analysis analysis(analysed, failing());
        analysis.setOn(true);
        QVERIFY(waitUntil([&] { return !analysis.isOn(); }));

        Document played;
        Play play(played, against({}), {.engines = failing(), .leastThought = {}});
        play.begin();
        play.playMove(play.allowedMoves()[0]);
        QVERIFY(waitUntil([&] { return play.isPaused(); }));

        Document guessed;
        Exercise exercise(guessed, guessExercises(parseGame("1. e4 *").game, NodeId::Root, Color::White),
                          failing(), {});
        exercise.begin({});
        exercise.tryMove(moveOf({}, "d4"));
        QVERIFY(exercise.phase() == Exercise::Phase::Waiting);
        QVERIFY(waitUntil([&] { return exercise.phase() == Exercise::Phase::Asking; }));
        QCOMPARE(exercise.asked(), 0);
    }
};

ADOUBE_TEST(EngineUseTest)

} // namespace adoube::test

#include "engine_use_test.moc"
