#include "core/play/fake_engine.h"
#include "document/edits.h"
#include "learning/exercise_set.h"
#include "study/document_review.h"
#include "study/exercise.h"
#include "study/explorer.h"
#include "study/explorer_sources.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

namespace adoube::test {

class StudyToolsTest : public QObject {
    Q_OBJECT

    /// Sets the same task again until it is solved at the first try.
    class RepeatingSource : public TaskSource {
    public:
        std::optional<ExerciseTask> nextTask() override {
            return isLearnt_ ? std::nullopt
                             : std::optional(ExerciseTask{.script = parseGame("1. e4 *").game});
        }
        void recordResult(const TaskResult& result) override { isLearnt_ = result.found == result.asked; }

    private:
        bool isLearnt_ = false;
    };

    /// The game is level until White has played g4.
    static FakeEngine::Answer punishG4(const SearchRequest& request) {
        const bool isLost = request.history.current().board().occupied().contains(Square::G4);
        return Score::centipawns(Color::Black, isLost ? 900 : 0);
    }

    static std::string plainWords(const Critique& /*critique*/) { return "An error."; }

    JobPool pool_;

private slots:
    void aReviewJobFindsWhatAReviewNeeds() {
        ReviewJob job(FakeEngine::factory(punishG4));
        std::optional<Game> reviewed;
        connect(&job, &ReviewJob::finished, [&](const std::vector<PositionEval>& evals) {
            writeReview(reviewed.emplace(job.game()), evals, plainWords);
        });
        job.start(parseGame("1. f3 e5 2. g4 d6 *").game, {});
        QTRY_VERIFY(reviewed);
        const ReviewedMove error = readReview(*reviewed)->errors.at(0);
        QCOMPARE(sanOf(*reviewed, error.node), "g4");
        QCOMPARE(error.verdict, Verdict::Blunder);
        QVERIFY(reviewed->notes(error.node).after.find("An error.") != std::string::npos);
    }

    void theScoresOfAFileAreKeptAndOnlyTheErrorsAreSearched() {
        std::set<std::size_t> searchedPlies;
        ReviewJob job(FakeEngine::factory([&](const SearchRequest& request) {
            searchedPlies.insert(request.history.moves().size());
            return punishG4(request);
        }));
        std::vector<PositionEval> found;
        connect(&job, &ReviewJob::finished, [&](const std::vector<PositionEval>& evals) { found = evals; });
        job.start(parseGame("1. f3 {[%eval 0]} e5 {[%eval 0]} 2. g4 {[%eval -7.5]} d6 {[%eval -7.4]} *").game,
                  {.evaluations = Evaluations::Reuse});
        QTRY_VERIFY(!found.empty());
        QCOMPARE(searchedPlies, (std::set<std::size_t>{2, 3}));
        QCOMPARE(found[3].score, Score::centipawns(Color::Black, 750));
    }

    void aReviewKeepsANoteThatWasWrittenMeanwhile() {
        Document document;
        document.open(parseGame("1. f3 e5 2. g4 d6 *").game);
        ReviewJob job(FakeEngine::factory(punishG4));
        DocumentReview review(document, job);
        review.start({}, Effort::Quick, plainWords);
        edits::setCommentAfter(document, "Mine.");
        QTRY_VERIFY(readReview(document.game()));
        QVERIFY(document.game().notes(NodeId::Root).after.find("Mine.") != std::string::npos);
    }

    void anExerciseLetsItsSourceChooseByTheResults() {
        Document document;
        Exercise exercise(document, std::make_unique<RepeatingSource>(), FakeEngine::factory(), {});
        exercise.begin({});
        exercise.showAnswer();
        QVERIFY(exercise.phase() == Exercise::Phase::TaskDone);
        exercise.nextTask();
        exercise.tryMove(moveOf({}, "e4"));
        QVERIFY(exercise.phase() == Exercise::Phase::Finished);
        QCOMPARE(std::pair(exercise.found(), exercise.asked()), std::pair(1, 2));
    }

    void aGuessCountsIfTheEngineFindsItAsGood() {
        for (const auto& [guess, found] : {std::pair("d4", 1), {"g4", 0}}) {
            Document document;
            const ExerciseSet set = guessExercises(parseGame("1. e4 *").game, NodeId::Root, Color::White);
            Exercise exercise(document, std::make_unique<TaskList>(set.tasks), FakeEngine::factory(punishG4),
                              {});
            exercise.begin({});
            exercise.tryMove(moveOf({}, guess));
            QTRY_VERIFY(exercise.phase() == Exercise::Phase::Finished);
            QCOMPARE(exercise.found(), found);
            QCOMPARE(mainLineOf(document.game()), "e4");
        }
    }

    void anUnreadableReferenceFileDoesNotShowTheGamesOfTheLastOne() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("first.pgn"), "1. e4 *\n\n1. d4 *\n");
        ExplorerSources sources({}, pool_);
        sources.setReferencePath(folder.filePath("first.pgn"));
        QTRY_COMPARE(sources.reference().file().games.size(), 2U);
        sources.setReferencePath(folder.filePath("missing.pgn"));
        QCOMPARE(mainLineOf(sources.reference().game()), "");
        QTRY_VERIFY(sources.referenceError());
        QCOMPARE(sources.reference().file().games.size(), 1U);
    }

    void theListingAndTheExplorerFollowTheFilterAndTheEdits() {
        Document document;
        document.open(*readGameText("[White \"Morphy\"]\n\n1. e4 *\n\n[White \"Staunton\"]\n\n1. c4 *\n\n"
                                    "[White \"Morphy\"]\n\n1. f4 *\n"));
        GameListing listing(document, pool_);
        Explorer explorer(document, listing, pool_);
        explorer.setSource(&document);
        QTRY_COMPARE(explorer.findings().exploration.moves.size(), 3U);
        listing.setQuery({.filter = {.player = "morphy"}});
        QTRY_VERIFY(!listing.isBusy() && !explorer.isBusy());
        QCOMPARE(listing.listedGames(), std::vector<std::size_t>({0, 2}));
        QCOMPARE(explorer.findings().exploration.moves.size(), 2U);
        edits::deleteGame(document);
        QTRY_COMPARE(listing.listedGames(), std::vector<std::size_t>{1});
    }
};

ADOUBE_TEST(StudyToolsTest)

} // namespace adoube::test

#include "study_tools_test.moc"
