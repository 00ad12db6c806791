#include "core/play/fake_engine.h"
#include "pgn/reader.h"
#include "storage/merged_saving.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "workspace/batch_reviews.h"

#include <QDir>
#include <QPointer>
#include <QTemporaryDir>

namespace adoube::test {

class BatchReviewTest : public QObject {
    Q_OBJECT

    /// Three games in a code page, with text between them. The second has a fault.
    static QByteArray games() {
        return "[White \"R\xe9ti\"]\r\n\r\n1. f3 e5 2. g4 d6 *\r\n\r\n% A remark\r\n[White \"B\"]\r\n\r\n1. "
               "e4   Ke4 *\r\n\r\n[White \"C\"]\r\n\r\n1. g4 {Mine} e5 *\r\n\r\n";
    }

    /// The file, and the batches of one run of the program.
    struct Program {
        explicit Program(const QTemporaryDir& folder, const FakeEngine::Script& script = punishG4)
            : path(folder.filePath("games.pgn")),
              batches(folder.filePath("reviews"), {pool,
                                                   {},
                                                   FakeEngine::factory(script),
                                                   [](const Critique&) { return "An error."; },
                                                   [this](const QString&) { return isEdited; }}) {
            connect(&batches, &BatchReviews::added, [this](BatchReview* added) { batch = added; });
            batches.restore();
        }

        void start() { batches.start(path, readGameFile(path)->games, {.evaluations = Evaluations::Reuse}); }
        int reviewsInFile() const { return static_cast<int>(readFile(path).count("[AdoubeReview ")); }

        QString path;
        bool isEdited = false;
        JobPool pool;
        BatchReviews batches;
        QPointer<BatchReview> batch;
    };

    static FakeEngine::Answer punishG4(const SearchRequest& request) {
        return Score::centipawns(Color::Black,
                                 request.history.current().board().occupied().contains(Square::G4) ? 900 : 0);
    }

    static QStringList journalsIn(const QTemporaryDir& folder) {
        return QDir(folder.filePath("reviews")).entryList({"*.reviewing"});
    }

private slots:
    void theReviewsGoIntoTheFileAndAllElseStays() {
        const QTemporaryDir folder;
        Program program(folder);
        writeFile(program.path, games());
        program.start();
        QTRY_COMPARE(program.reviewsInFile(), 2);
        QTRY_VERIFY(!program.batch);
        const QByteArray bytes = readFile(program.path);
        QVERIFY(bytes.contains("R\xe9ti") && bytes.contains("% A remark\r\n") &&
                bytes.contains("1. e4   Ke4 *\r\n") && bytes.contains("Mine"));
        QCOMPARE(bytes.count("An error."), 2);
        QVERIFY(journalsIn(folder).isEmpty());
    }

    void finishedReviewsOutliveTheProgramAndAreNotSearchedAgain() {
        const QTemporaryDir folder;
        {
            Program first(folder);
            writeFile(first.path, games());
            first.isEdited = true;
            first.start();
            QTRY_VERIFY(first.batch && first.batch->isWaitingForSave());
            QCOMPARE(readFile(first.path), games());

            // No second window may take a batch that is in use.
            QVERIFY(!Program(folder).batch);
        }
        const QString journal = folder.filePath("reviews/" + journalsIn(folder).at(0));
        writeFile(journal, readFile(journal) + "\n{\"evals\":[\"0.00 - -");
        int searches = 0;
        Program second(folder, [&](const SearchRequest& request) {
            ++searches;
            return punishG4(request);
        });
        QCOMPARE(second.batch->state(), BatchReview::State::Paused);
        QTRY_COMPARE(second.reviewsInFile(), 2);
        second.batch->resume();
        QTRY_VERIFY(!second.batch);
        QCOMPARE(searches, 0);
    }

    void gamesAreFoundAgainAfterTheFileHasChanged() {
        const QTemporaryDir folder;
        Program program(folder);
        writeFile(program.path, games());
        program.isEdited = true;
        program.start();
        QTRY_VERIFY(program.batch && program.batch->isWaitingForSave());
        writeFile(program.path,
                  "[White \"New\"]\n\n1. d4 *\n\n" + games().replace("Mine", "Newer").replace("d6", "d5"));
        program.isEdited = false;
        QTRY_VERIFY(!program.batch);
        const GameSequence found = readGameFile(program.path)->games;
        QVERIFY(!isReviewed(found[0].game()) && !isReviewed(found[1].game()) &&
                hasCurrentReview(found[3].game()));
        QVERIFY(readFile(program.path).contains("Newer"));
    }

    void aFileThatHasGonePausesTheBatchAndLosesNothing() {
        const QTemporaryDir folder;
        Program program(folder);
        writeFile(program.path, games());
        program.isEdited = true;
        program.start();
        QTRY_VERIFY(program.batch && program.batch->isWaitingForSave());
        std::optional<FileFault> fault;
        connect(program.batch, &BatchReview::fileFailed,
                [&](const FileError& error) { fault = error.fault; });
        QVERIFY(QFile::remove(program.path));
        program.isEdited = false;
        QTRY_COMPARE(fault, FileFault::NotFound);
        writeFile(program.path, games());
        program.batch->resume();
        QTRY_COMPARE(program.reviewsInFile(), 2);
    }

    void aJournalOfTheFirstVersionIsRead() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("copy"), readFile(sourcePath("tests/data/stored/batch-1.reviewing")));
        const auto journal = ReviewJournal::open(folder.filePath("copy"));
        const GameSequence stored = readGameFile(sourcePath("tests/data/stored/review-3.pgn"))->games;
        const auto evals =
            ReviewJournal::evalsOf(stored[0].game(), journal->unwritten().at(identitiesOf(stored).at(0)));
        QCOMPARE(journal->plan().settings.effort, Effort::Quick);
        QCOMPARE(evals->at(30).score, Score::mate(Color::White, 2));
    }
};

ADOUBE_TEST(BatchReviewTest)

} // namespace adoube::test

#include "batch_review_test.moc"
