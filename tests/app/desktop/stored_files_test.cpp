#include "driver/window_driver.h"
#include "review/review_notes.h"
#include "storage/snapshot.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>

namespace adoube::test {

class StoredFilesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return sourcePath("tests/data/stored/" + name); }

    static void plant(const QString& name, const QString& path) {
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, readFile(sample(name)));
    }

private slots:
    void settingsKeepTheirChoicesAndProgress() {
        WindowDriver user;
        plant("settings-1.ini", user.environment().settingsFile);
        // That release had no database.
        QVERIFY(QFile::remove(user.progress().path()));
        user.relaunch();
        const Settings& settings = user.settings();
        QCOMPARE(settings.preferences().playerName, "Zoë");
        QVERIFY(settings.preferences().theme == Theme::Dark && settings.notation() == Notation::Classic);
        QVERIFY(settings.newGameChoice().odds == OddsKind::PawnAndMove);
        QCOMPARE(settings.newGameChoice().time, "10+5");
        QCOMPARE(settings.recentFiles(), QStringList{"/games/notes.pgn"});
        QCOMPARE(user.progress().bestScore(AttemptKind::Lesson, "board"), 1);
        QCOMPARE(user.progress().bestScore(AttemptKind::Drill, "queen"), 41);
        QVERIFY(user.progress().career() ==
                std::vector{CareerGame("2026.12.25", GameScore::Win, Elo{2100}, LadderStep{Rung{0}})});
        QCOMPARE(settings.engines().at(0).command.arguments, QStringList{"--uci"});
    }

    void settingsKeepTheirTabs() {
        WindowDriver user;
        plant("settings-1-tabs.ini", user.environment().settingsFile);
        user.relaunchUntouched();
        QCOMPARE(user.tabs().count(), 3);
        QCOMPARE(user.tabs().current().place(), Place::Ladder);
        user.tabs().setCurrentIndex(0);
        QCOMPARE(user.document().gameIndex(), 1U);
        QCOMPARE(user.document().game().pathTo(user.document().cursor()).size(), 2U);
        QCOMPARE(user.board().orientation(), BoardSide::North);
        user.tabs().setCurrentIndex(1);
        QCOMPARE(user.mainLine(), "e4");
    }

    void gamesKeepWhatOurTagsSay() {
        const WindowDriver user;
        plant("my-games-1.pgn", user.window().context().myGames.path());
        user.press(Command::MyGames);
        QTRY_COMPARE(user.document().file().games.size(), 4U);
        QCOMPARE(user.notice(), "");
        const GameSequence& games = user.document().file().games;
        QCOMPARE(mainLineOf(games[0].game()), "e4 -- d4 e6");
        QVERIFY(games[0].odds() == oddsOf(OddsKind::PawnAndTwo) && isAided(games[0].game()));
        const Game conditional = games[1].game();
        QVERIFY(lawsOf(conditional) == Laws(LawCode::Club, PromotionLaw::LostPiece,
                                            Condition(ConditionKind::CappedPawn, Color::White, Square::G2)));
        QVERIFY(conditional.start().rooklessCastlingCorners() == Square::A1 &&
                demandOf(conditional)->ply == 2);
        QVERIFY(ladderStepOf(games[2].game()) == LadderStep{Rung{1}});
        QVERIFY(readReview(games[3].game())->errors.back().verdict == Verdict::Blunder);
    }

    void unfinishedGamesResume() {
        WindowDriver user({.now = [] { return std::chrono::milliseconds(); }});
        plant("recovery/clocked-1.game", user.environment().dataFolder + "/recovery/a.game");
        user.relaunch();
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_COMPARE(user.mainLine(), "e4 e5");
        QCOMPARE(user.play().clock()->remaining(Color::Black).count(), 604'567);
        QVERIFY(user.play().pairing().players[Color::Black].strength == Elo{1200});
        QVERIFY(ladderStepOf(parseUnfinishedGame(readFile(sample("recovery/ladder-1.game")))->game) ==
                LadderStep{Rung{0}});
    }

    void unsavedEditsComeBackAndKnowTheirFile_data() {
        QTest::addColumn<QByteArray>("edit");
        QTest::newRow("notes-1.edits") << QByteArray("1. e4 (1. c4) *");
        QTest::newRow("notes-2.edits") << QByteArray("1. e4 c5 *");
    }

    void unsavedEditsComeBackAndKnowTheirFile() {
        QFETCH(QByteArray, edit);
        const QTemporaryDir folder;
        GameFile file =
            restoreSnapshot(readFile(sample(QString("recovery/") + QTest::currentDataTag())), IndexCache())
                .value();
        QCOMPARE(file.path, "/games/notes.pgn");
        file.path = folder.filePath("notes.pgn");
        writeFile(file.path, "1. a4 *");
        QCOMPARE(saveGameFile(file, file.path).error().fault, FileFault::ChangedOnDisk);
        plant("notes.pgn", file.path);
        QVERIFY(saveGameFile(file, file.path));
        QVERIFY(readFile(file.path).endsWith(edit + "\n\n[Event \"Kept\"]\n\n1.d4   *\n"));
    }

    void anOldIndexIsUsedOrReplaced_data() {
        QTest::addColumn<QString>("index");
        for (const char* index : {"notes-1.index", "notes-2.index"})
            QTest::newRow(index) << index;
    }

    void anOldIndexIsUsedOrReplaced() {
        QFETCH(QString, index);
        const QTemporaryDir folder;
        const IndexCache cache{.folder = folder.path(), .leastFileSize = 0};
        plant(index, cache.pathFor(sample("notes.pgn")));
        const auto file = readGameFile(sample("notes.pgn"), {.cache = cache});
        QCOMPARE(file->games.collectionIndex()[1].text(Field::Event), "Kept");
        QCOMPARE(mainLineOf(file->games[1].game()), "d4");
    }
};

ADOUBE_TEST(StoredFilesTest)

} // namespace adoube::test

#include "stored_files_test.moc"
