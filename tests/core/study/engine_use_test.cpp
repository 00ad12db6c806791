#include "core/play/fake_engine.h"
#include "game/laws.h"
#include "learning/exercise_set.h"
#include "pgn/reader.h"
#include "rules/legal_moves.h"
#include "study/analysis.h"
#include "study/exercise.h"
#include "study/position_analyser.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

/// What analysis, reviews and exercises make of their engines.
class EngineUseTest : public QObject {
    Q_OBJECT

    static EngineSpec outside() { return {"Outside", {"stockfish"}}; }

    static EngineFactory forOutside(const FakeEngine::Script& script) {
        return [script](const EngineSpec& spec) -> std::unique_ptr<Engine> {
            return spec.isBuiltIn() ? makeEngine(spec) : std::make_unique<FakeEngine>(script);
        };
    }

    static EngineFactory failing() {
        return [](const EngineSpec&) {
            return std::make_unique<FakeEngine>(
                [](const SearchRequest&) { return EngineFault::UnsupportedPosition; });
        };
    }

    static EngineFactory scoreless() {
        return forOutside([](const SearchRequest&) { return std::optional<Score>(); });
    }

    static bool waitUntil(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 240'000);
    }

    struct Analysed {
        std::vector<PositionEval> evals;
        std::vector<EngineFault> faults;
    };

    static Analysed analysed(const Game& game, const std::vector<NodeId>& nodes,
                             const EngineFactory& factory) {
        Analysed result;
        PositionAnalyser analyser(factory);
        connect(&analyser, &PositionAnalyser::finished, [&](const auto& found) { result.evals = found; });
        connect(&analyser, &PositionAnalyser::engineReplaced,
                [&](const QString&, EngineFault fault) { result.faults.push_back(fault); });
        analyser.setEngine(outside());
        analyser.start(game, {nodes.begin(), nodes.end()}, Effort{2000});
        waitUntil([&] { return !result.evals.empty(); });
        return result;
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
        const auto [evals, faults] = analysed(game, {game.endOfLine(), game.mainLine()[2]}, scoreless());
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
            analysed(game, {NodeId::Root}, forOutside([](const SearchRequest& request) {
                         const bool isForced = legalMoves(request.history.current()).size() == 1;
                         return isForced ? std::nullopt : std::optional(Score::mate(Color::White, 1));
                     }));
        QVERIFY(faults.empty());
        QCOMPARE(evals.at(0).score, Score::mate(Color::White, 1));
        QCOMPARE(evals.at(0).line.size(), 2U);
    }

    void anEvaluationIsLimitedByNoClock() {
        SearchRequest asked;
        analysed(Game(), {NodeId::Root}, forOutside([&](const SearchRequest& request) {
                     asked = request;
                     return std::optional(Score());
                 }));
        QVERIFY(asked.limits.nodes == 2000U && !asked.limits.moveTime && !asked.limits.clock);
        QVERIFY(asked.purpose == Purpose::Analysis);
    }

    void anEvaluationKnowsTheCondition() {
        Game game = underCondition();
        addLine(game, "Ra8");
        const auto [evals, faults] = analysed(game, {game.endOfLine(), NodeId::Root}, makeEngine);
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

    void aFailureOfTheBuiltInEngineEndsEveryWait() {
        Document studied;
        Analysis analysis(studied, failing());
        analysis.setOn(true);
        QVERIFY(waitUntil([&] { return !analysis.isOn(); }));

        Document guessed;
        Exercise exercise(guessed,
                          std::make_unique<TaskList>(
                              guessExercises(parseGame("1. e4 *").game, NodeId::Root, Color::White).tasks),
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
