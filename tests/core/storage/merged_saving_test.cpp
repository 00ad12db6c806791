#include "storage/merged_saving.h"
#include "storage/snapshot.h"
#include "support/files.h"
#include "support/games.h"
#include "support/random_collection.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

namespace adoube::test {

class MergedSavingTest : public QObject {
    Q_OBJECT

    static Game gameWith(const QString& moves) {
        Game game;
        addLine(game, moves);
        return game;
    }

    GameFile opened(const QByteArray& bytes, const ReadOptions& options = {}) const {
        writeFile(path_, bytes);
        return *readGameFile(path_, options);
    }

    static GameFile withMove(GameFile file, std::size_t index, const QString& move) {
        Game game = file.games[index].game();
        addLine(game, move, game.endOfLine());
        file.games.replace(index, 1, {file.games[index].edited(game)});
        return file;
    }

    QString linesOnDisk() const {
        QStringList lines;
        const auto file = readGameFile(path_);
        for (const GameRecord& record : file->games)
            lines << mainLineOf(record.game());
        return lines.join(", ");
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("games.pgn");

private slots:
    void anAddedGameIsKeptEvenIfItRepeatsAnother() {
        const GameFile file = opened("1. e4 *\n\n1. d4 *");
        QVERIFY(!appendGame(path_, gameWith("d4")));
        const auto saved = saveKeepingAddedGames(withMove(file, 0, "e5"), file.games, path_, {});
        QCOMPARE(saved->addedGames, 1U);
        QCOMPARE(linesOnDisk(), "e4 e5, d4, d4");
        QVERIFY(saveGameFile(saved->file, path_));
    }

    void aDeletedGameDoesNotComeBack() {
        const GameFile file = opened("1. e4 *\n\n1. d4 *\n");
        QVERIFY(!appendGame(path_, gameWith("c4")));
        GameFile edited = file;
        edited.games = file.games.slice(0, 1);
        QVERIFY(saveKeepingAddedGames(edited, file.games, path_, {}));
        QCOMPARE(linesOnDisk(), "e4, c4");
    }

    void anyOtherChangeNeedsConsentAndStillKeepsTheAddedGames() {
        const GameFile file = opened("1. e4 *\n\n1. d4 *\n");
        writeFile(path_, "1. e4 *\n\n1. d4 {theirs} *\n\n1. c4 *\n");
        const GameFile edited = withMove(file, 0, "e5");
        QCOMPARE(saveKeepingAddedGames(edited, file.games, path_, {}).error().fault,
                 FileFault::ChangedOnDisk);
        QVERIFY(saveKeepingAddedGames(edited, file.games, path_, {Overwrite::Always}));
        QCOMPARE(linesOnDisk(), "e4 e5, d4, c4");
    }

    void addedGamesAreKeptEvenIfNoOtherIsRecognised() {
        const GameFile file = opened("1. e4 *\n");
        writeFile(path_, "[White \"Renamed\"]\n\n1. e4 *\n\n1. c4 *\n");
        QVERIFY(saveKeepingAddedGames(withMove(file, 0, "e5"), file.games, path_, {Overwrite::Always}));
        QCOMPARE(linesOnDisk(), "e4 e5, c4");
    }

    void recoveredEditsKeepTheGamesAddedSinceTheCrash() {
        const GameFile recovered = *restoreSnapshot(snapshotOf(withMove(opened("1. e4 *\n"), 0, "e5")));
        QVERIFY(!appendGame(path_, gameWith("c4")));
        QVERIFY(saveKeepingAddedGames(recovered, recovered.games, path_, {Overwrite::Always}));
        QCOMPARE(linesOnDisk(), "e4 e5, c4");
    }

    void anIndexedFileKeepsThemToo() {
        const IndexCache cache{.folder = folder_.filePath("cache"), .leastFileSize = 0, .batchSize = 4000};
        const GameFile file = opened("1. e4 *\n\n" + pgnOf(randomCollection(1, 40)), {.cache = cache});
        QVERIFY(file.games.isStored());
        QVERIFY(!appendGame(path_, gameWith("h4")));
        const auto saved =
            saveKeepingAddedGames(withMove(file, 0, "e5"), file.games, path_, {.cache = cache});
        QCOMPARE(saved->file.games.size(), 42U);
        QVERIFY(linesOnDisk().startsWith("e4 e5, ") && linesOnDisk().endsWith(", h4"));
    }

    void aGameIsReplacedInItsPlaceOrElseAdded() {
        for (const char* line : {"g3", "b3", "g3", "c4"})
            QVERIFY(!appendGame(folder_.filePath("mine.pgn"), gameWith(line)));
        opened(readFile(folder_.filePath("mine.pgn")));
        QVERIFY(!replaceGame(path_, gameWith("g3"), gameWith("g3 g6"), {}));
        QVERIFY(!replaceGame(path_, gameWith("a3"), gameWith("a3 a6"), {}));
        QCOMPARE(linesOnDisk(), "g3, b3, g3 g6, c4, a3 a6");
    }
};

ADOUBE_TEST(MergedSavingTest)

} // namespace adoube::test

#include "merged_saving_test.moc"
