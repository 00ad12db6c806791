#include "learning/exercise_set.h"
#include "learning/puzzle_tasks.h"
#include "learning/task_cards.h"
#include "pgn/reader.h"
#include "progress/activity_log.h"
#include "progress/progress_transfer.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "training/card_drill.h"
#include "training/file_drill.h"
#include "training/puzzle_drill.h"
#include "training/puzzle_file.h"

#include <QTemporaryDir>
#include <set>

namespace adoube::test {

class TrainingSourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    int daysPassed_ = 0;
    const QByteArray row_ = "r5k1/5ppp/8/8/8/8/8/1R4K1 b - - 0 1,a8a2 b1b8,";

    ProgressStore store(const QString& name = "progress") const {
        return {folder_->filePath(name), {}, [this] {
                    return QDateTime(QDate(2027, 1, 1), QTime(12, 0)).addDays(daysPassed_);
                }};
    }

    PuzzleFile read(const QByteArray& bytes, const PuzzleReadOptions& options = {}) const {
        writeFile(folder_->filePath("puzzles"), bytes);
        return *readPuzzleFile(folder_->filePath("puzzles"), options);
    }

    /// Does the source's next task, and returns it.
    static ExerciseTask answer(TaskSource& source, Recall recall) {
        ExerciseTask task = source.nextTask().value();
        source.recordMove(task.from, recall);
        source.recordResult({1, recall == Recall::Found ? 1 : 0});
        return task;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        daysPassed_ = 0;
    }

    void aMissedPuzzleCostsRatingAndComesBackUntilItIsKnown() {
        ProgressStore progress = store();
        PuzzleDrill drill(progress, builtInPuzzles(), std::nullopt, 1);
        answer(drill, Recall::Found);
        QVERIFY(drill.status().ratingChange > 50);
        answer(drill, Recall::Hinted);
        QCOMPARE(drill.status().ratingChange, 0);
        const ExerciseTask missed = answer(drill, Recall::Missed);
        QVERIFY(drill.status().ratingChange < -20);
        CardStore cards(progress);
        QVERIFY(cards.counts(CardKind::Puzzle).total == 2 && cards.counts(CardKind::Puzzle).due == 0);

        daysPassed_ = 1;
        CardDrill again(progress, CardKind::Puzzle, cards.dueKeys(CardKind::Puzzle, 9));
        answer(again, Recall::Found);
        again.recordMove(again.nextTask()->from, Recall::Missed);
        QCOMPARE(again.status().left, 1);
        const ExerciseTask stored = answer(again, Recall::Missed);
        QVERIFY(stored.script.sameTree(missed.script) && stored.learner == missed.learner &&
                stored.themes == missed.themes && stored.rating == missed.rating);
        QVERIFY(answer(again, Recall::Found).script.sameTree(missed.script) && !again.nextTask());
        QCOMPARE(cards.counts(CardKind::Puzzle).due, 0);
        QCOMPARE(streakOf(tasksByDay(progress), progress.today() + 1), 2);
        QCOMPARE(streakOf(tasksByDay(progress), progress.today() + 2), 0);
    }

    void theRatingFindsTheSolver() {
        ProgressStore progress = store();
        PuzzleDrill drill(progress, builtInPuzzles(), std::nullopt, 2);
        std::set<std::string> asked;
        for (int round = 0; round < 40; ++round) {
            const ExerciseTask task = drill.nextTask().value();
            QVERIFY(asked.insert(cardOf(task).key).second);
            drill.recordMove(task.from, indexOf(*task.rating) < 1500 ? Recall::Found : Recall::Missed);
            drill.recordResult({});
        }
        QVERIFY(std::abs(PuzzleRecord(progress).rating().rating - 1550) < 150);
    }

    void onlyTenNewMistakesAreDueInADay() {
        ProgressStore progress = store();
        CardStore cards(progress);
        std::vector<Card> many;
        many.reserve(25);
        for (int number = 0; number < 25; ++number)
            many.push_back({CardKind::Mistake, std::to_string(number), "damaged"});
        cards.add(many);
        cards.review(many[0], Grade::Good);
        cards.add(many);
        QVERIFY(cards.counts(CardKind::Mistake).total == 25 && cards.counts(CardKind::Mistake).due == 9);
        QCOMPARE(cards.dueKeys(CardKind::Mistake, 50).front(), "24");
        QVERIFY(!CardDrill(progress, CardKind::Mistake, cards.dueKeys(CardKind::Mistake, 50)).nextTask());
        daysPassed_ = 2;
        QCOMPARE(cards.dueKeys(CardKind::Mistake, 50).size(), 11U);
    }

    void aReviewedErrorBecomesACard() {
        const Game game =
            parseGame(
                R"([AdoubeReview "3"] {[%reviewed 0.20 0]} 1. e4 {[%reviewed 0.20 0]} e5 {[%reviewed 0.20 0]} 2. Ba6 {[%reviewed -6.00 0] [%review blunder g1f3 1 1 0 loose-piece]} bxa6 {[%reviewed -6.00 0]} *)")
                .game;
        QVERIFY(mistakeCardsOf(game, Color::Black).empty());
        const ExerciseTask task = taskOf(mistakeCardsOf(game, Color::White).at(0)).value();
        QCOMPARE(mainLineOf(task.script), "e5 Nf3");
        QCOMPARE(sanOf(task.script, task.script.children(task.from)[1]), "Ba6");
    }

    void aTimedRunGetsHarderAndEndsAtTheThirdMiss() {
        ProgressStore progress = store();
        TimedRun run(progress, 1);
        const Elo first = *answer(run, Recall::Found).rating;
        for (int round = 0; round < 12; ++round)
            answer(run, Recall::Found);
        for (int round = 0; round < 3; ++round)
            QVERIFY(indexOf(*answer(run, Recall::Missed).rating) > indexOf(first) + 400);
        QVERIFY(!run.nextTask() && run.status().solved == 13);
        QCOMPARE(CardStore(progress).counts(CardKind::Puzzle).total, 3);
    }

    void damagedRowsAreNamedAndSkipped() {
        const PuzzleFile file =
            read("\xef\xbb\xbfMy puzzles,,,\r\nPuzzleId,FEN,Moves,Rating\r\na," + row_ +
                 "700\r\nb,8/8 w,e2e4,900\r\n" + QByteArray(100'000, 'x') + "\r\n=c," + row_);
        QVERIFY(file.skippedCount == 2 && file.firstSkipped->line == 4 &&
                std::get<PuzzleFault>(file.firstSkipped->cause) == PuzzleFault::BadFen);
        QCOMPARE(file.pool.entries().size(), 2U);
        for (const PuzzlePool::Entry& entry : file.pool.entries())
            QVERIFY(entry.themes.contains(PuzzleTheme::BackRankMate) && !entry.row.starts_with('='));
    }

    void aLargeFileIsSampledAndKeepsItsRareRatings() {
        QByteArray text;
        for (int number = 0; number < 9000; ++number)
            text += 'p' + QByteArray::number(number) + ',' + row_ +
                    QByteArray::number(number % 1000 == 0 ? 2500 : 700 + number / 100) + ",mate\n";
        std::size_t previewed = 0;
        const PuzzleFile file =
            read(text, {.preview = [&](const PuzzlePool& first) { previewed = first.entries().size(); }});
        QVERIFY(previewed > 1000 && file.pool.entries().size() == 4009);
        QVERIFY(std::ranges::any_of(file.pool.entries(),
                                    [](const auto& entry) { return entry.rating == Elo{789}; }));
    }

    void aFileOfPositionsIsAskedInOrderAndResumed() {
        const PuzzleFile file =
            read("6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra8# Rb8#; id \"Rook to a8\";\n4k3/8/8/8/8/8/8/4K2R w - "
                 "- id \"no answer\";\n4k3/8/8/8/8/8/r7/1K6 w - - bm Kxa2;\n4k3/8/8/8/8/8/8/4K2R w - -\n");
        ProgressStore progress = store();
        FileDrill drill(progress, "file", file.games);
        const ExerciseTask first = answer(drill, Recall::Missed);
        QVERIFY(first.script.children(NodeId::Root).size() == 2 &&
                first.script.notes(NodeId::Root).after.empty() && !first.script.tags().contains("Event"));
        QCOMPARE(CardStore(progress).counts(CardKind::Puzzle).total, 1);
        FileDrill later(progress, "file", file.games);
        QCOMPARE(mainLineOf(answer(later, Recall::Found).script), "Kxa2");
        QVERIFY(!later.nextTask());
        QCOMPARE(mainLineOf(FileDrill(progress, "file", file.games).nextTask()->script), "Ra8#");
    }

    void theSolverOfAPgnPuzzleIsFound() {
        const std::string start = R"([FEN "r5k1/5ppp/8/8/8/8/8/1R4K1 b - - 0 1"] )";
        QVERIFY(puzzleTask(parseGame(start + "1... Ra2 2. Rb8#").game)->learner == Color::White);
        QVERIFY(puzzleTask(parseGame(start + "1... h6 2. Rb7").game)->learner == Color::Black);
        QVERIFY(puzzleTask(parseGame(start + "1... -- 2. Rb7").game)->learner == Color::White &&
                !puzzleTask(parseGame(start + "1... --").game));
        QVERIFY(!puzzleTask(parseGame("1. e4 e5").game) && !solverToGuess(parseGame("1. e4 e5").game));
    }

    void progressIsExportedAndMergedWithoutDoubling() {
        ProgressStore home = store();
        ProgressStore away = store("away");
        const CareerGame win{"2027.01.01", GameScore::Win, Elo{1200}};
        const Card card{CardKind::Repertoire, "shared"};
        const CareerGame latest{"2027.02.01", GameScore::Loss, Elo{900}};
        home.addToCareer(win);
        home.addToCareer(latest);
        CardStore(home).review(card, Grade::Again);
        daysPassed_ = 3;
        away.addToCareer(win);
        away.addToCareer(win);
        away.addAttempt(AttemptKind::Ending, "lucena", 100);
        away.setRepertoire({"french.pgn", Color::Black});
        CardStore(away).review(card, Grade::Good);
        PuzzleRecord(away).add("a", true, {}, {1234});
        const QString file = folder_->filePath("it's exported");
        QVERIFY(!exportProgress(away.path(), file));
        for (int round = 0; round < 2; ++round)
            QVERIFY(!importProgress(home.path(), file));
        QVERIFY(home.career() == std::vector({win, win, win, latest}) &&
                home.bestScore(AttemptKind::Ending, "lucena") == 100 &&
                home.repertoires() == away.repertoires());
        QVERIFY(readDueDays(home.path(), CardKind::Repertoire).value() ==
                readDueDays(away.path(), CardKind::Repertoire));
        QCOMPARE(PuzzleRecord(home).rating().rating, 1234.0);
        QCOMPARE(tasksByDay(home).at(home.today()), 3);
    }

    void onlyProgressIsImported() {
        ProgressStore home = store();
        home.addAttempt(AttemptKind::Lesson, "board", 1);
        const QByteArray old = readFile(sourcePath("tests/data/stored/progress-1.sqlite"));
        const auto faultOf = [&](const QByteArray& bytes) {
            writeFile(folder_->filePath("file"), bytes);
            const auto error = importProgress(home.path(), folder_->filePath("file"));
            return error ? std::optional(error->fault) : std::nullopt;
        };
        QVERIFY(faultOf("1. e4 e5") == TransferError::Fault::NotProgress &&
                faultOf(old.left(5000)) == TransferError::Fault::NotProgress);
        QVERIFY(faultOf(QByteArray(old).replace(63, 1, "\x09")) == TransferError::Fault::LaterVersion);
        QVERIFY(!faultOf(old) && readFile(folder_->filePath("file")) == old);
        QVERIFY(home.bestScore(AttemptKind::Drill, "queen") == 41 &&
                home.bestScore(AttemptKind::Lesson, "board"));
    }
};

ADOUBE_TEST(TrainingSourcesTest)

} // namespace adoube::test

#include "training_test.moc"
