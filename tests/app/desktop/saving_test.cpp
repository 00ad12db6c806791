#include "driver/window_driver.h"
#include "storage/lock_file.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>
#include <QMessageBox>

namespace adoube::test {

/// Saving and recovery when something else touches the same files, or the disk refuses.
class SavingTest : public QObject {
    Q_OBJECT

    static QString myGames(const WindowDriver& user) { return user.path("data/My games.pgn"); }

    static QStringList recoveryFiles(const WindowDriver& user, const QString& pattern) {
        QStringList paths;
        for (const QFileInfo& file : QDir(user.path("data/recovery")).entryInfoList({pattern}, QDir::Files))
            paths << file.filePath();
        return paths;
    }

    static bool waitForText(const QString& path, const QByteArray& text) {
        return WindowDriver::waitUntil(
            [&] { return QFileInfo(path).isFile() && readFile(path).contains(text); });
    }

    static void playFoolsMate(const WindowDriver& user) {
        user.startTwoPlayerGame();
        user.dragMoves("f3 e5 g4 Qh4");
    }

    static void writeOldFile(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, bytes);
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime);
    }

private slots:
    void savingMyGamesKeepsAGameFinishedSince() {
        const WindowDriver user;
        writeOldFile(myGames(user), "1. e4 *\n\n");
        user.press(Command::MyGames);
        QTRY_COMPARE(user.mainLine(), "e4");
        user.dragMoves("d4");
        playFoolsMate(user);
        QVERIFY(waitForText(myGames(user), "Qh4#"));
        user.press(Command::NextTab);
        user.press(Command::Save);
        QTRY_VERIFY(!user.page().workspace().isSaving());
        QVERIFY(readFile(myGames(user)).contains("(1. d4)"));
        QVERIFY(readFile(myGames(user)).contains("Qh4#"));
        QCOMPARE(user.document().file().games.size(), 2U);
    }

    void movesPlayedAfterASaveAreUnsaved() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("f3 e5");
        user.press(Command::Save);
        user.typeLine(user.path("mine.pgn"));
        QTRY_COMPARE(user.page().title(), "mine.pgn");
        QVERIFY(!user.window().isWindowModified());
        user.dragMoves("g4 Qh4");
        QVERIFY(user.window().isWindowModified());
        user.press(Command::CloseTab);
        user.click("Save");
        QVERIFY(waitForText(user.path("mine.pgn"), "2. g4 Qh4# 0-1"));
    }

    void aFinishedGameOutlivesAMyGamesThatCannotBeWritten() {
        WindowDriver user;
        QDir().mkpath(myGames(user));
        user.startTwoPlayerGame();
        user.dragMoves("e4 e5");
        user.press(Command::Resign);
        user.click("Yes, resign");
        QTRY_VERIFY(user.notice().contains("My games.pgn"));
        QVERIFY(readFile(recoveryFiles(user, "*.game").value(0)).contains("1. e4 e5 0-1"));
        QVERIFY(QDir().rmdir(myGames(user)));
        user.relaunch();
        user.goTo("Home");
        user.click("Add the game to My games");
        QVERIFY(waitForText(myGames(user), "1. e4 e5 0-1"));
        QVERIFY(!user.page().workspace().liveGame());
        QTRY_VERIFY(recoveryFiles(user, "*").isEmpty());
    }

    void aGameThatIsNowhereOnTheDiskIsNotClosedUnasked() {
        const WindowDriver user;
        QDir(user.path("data")).removeRecursively();
        writeFile(user.path("data"), "a file is in the way");
        playFoolsMate(user);
        QTRY_VERIFY(user.notice().startsWith("Your work cannot be saved automatically."));
        QVERIFY(user.window().isWindowModified());
    }

    void aPlayedGamesReviewIsStoredAtOnceAndItsNotesWhenSaved() {
        const WindowDriver user;
        playFoolsMate(user);
        user.click("Review");
        QVERIFY(waitForText(myGames(user), "[%review blunder"));
        QVERIFY(user.waitUntil([&] { return !user.document().isModified(); }));
        user.press(Command::CommentAfter);
        user.type("Oh dear");
        user.press(Command::Save);
        QCOMPARE(&user.front(), &user.window());
        QTRY_COMPARE(user.notice(), "The game has been saved in My games.");
        QVERIFY(waitForText(myGames(user), "Oh dear"));
        QVERIFY(readFile(myGames(user)).contains("[%review blunder"));
        QCOMPARE(readGameFile(myGames(user))->games.size(), 1U);
    }

    void aReviewFollowsItsGameWhileAnotherIsShown() {
        const WindowDriver user;
        user.paste("1. d4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. c4 *");
        user.document().selectGame(1);
        // Without a turn of the event loop between them, the review cannot end first.
        user.action(Command::Review).trigger();
        user.action(Command::NextGame).trigger();
        user.action(Command::MoveGameUp).trigger();
        QVERIFY(user.page().workspace().reviewJob().isRunning());
        QTRY_COMPARE(user.notice(), "The review of game 3 is ready.");
        QCOMPARE(user.mainLine(), "c4");
        user.click("Show me");
        QCOMPARE(readReview(user.document().game())->errors.back().verdict, Verdict::Blunder);
    }

    void aReviewThatHasToStopSaysSo() {
        const WindowDriver user;
        user.paste("1. e4 e5 *");
        user.press(Qt::Key_End);
        user.action(Command::Review).trigger();
        user.action(Command::DeleteFromHere).trigger();
        QVERIFY(user.notice().startsWith("The review has stopped"));
    }

    void aLockThatNobodyHoldsExpires_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host's")
            << QByteArray("1\nadoube\nelsewhere\nanother machine\nanother boot\n");
    }

    void aLockThatNobodyHoldsExpires() {
        QFETCH(QByteArray, lock);
        WindowDriver user;
        writeOldFile(user.path("data/recovery/old.edits"),
                     readFile(sourcePath("tests/data/stored/recovery/notes-2.edits")));
        writeOldFile(user.path("data/recovery/old.edits.lock"), lock);
        writeOldFile(user.path("data/.My games.pgn.lock"), lock);
        user.relaunch();
        user.goTo("Home");
        QTRY_VERIFY(user.button("Recover unsaved edits"));
        playFoolsMate(user);
        QVERIFY(waitForText(myGames(user), "Qh4#"));
    }

    void aLivingHolderKeepsAnOldLockAndDelaysNoMove() {
        const WindowDriver user;
        QDir().mkpath(user.path("data"));
        const QString lockPath = user.path("data/.My games.pgn.lock");
        const auto held = makeLockFile(lockPath);
        QVERIFY(held->tryLock());
        writeOldFile(lockPath, readFile(lockPath));
        playFoolsMate(user);
        user.click("Rematch");
        user.dragMoves("a3");
        QTRY_VERIFY(std::ranges::any_of(recoveryFiles(user, "*.game"), [](const QString& path) {
            return readFile(path).contains("1. a3");
        }));
        QVERIFY(!QFileInfo::exists(myGames(user)));
        QCOMPARE(recoveryFiles(user, "*.game").size(), 2);
    }

    void aDamagedRecoveryFileIsReportedAndKept() {
        WindowDriver user;
        writeOldFile(user.path("data/recovery/cut.game"), "{ cut off after 1. e4");
        user.relaunch();
        QTRY_VERIFY(user.notice().contains("cut.game"));
        user.click("Rename it and go on");
        QVERIFY(waitForText(user.path("data/recovery/cut.game.damaged"), "1. e4"));
    }

    void aFailedSaveCallsOffQuittingButNotTheNextSave() {
        const WindowDriver user;
        user.paste("1. e4 *");
        Workspace& workspace = user.page().workspace();
        QStringList answers;
        for (const char* name : {"no folder/one.pgn", "two.pgn"})
            workspace.save(
                user.path(name), Overwrite::Always, {},
                [&](const std::optional<FileError>& error) { answers << (error ? "failed" : "saved"); });
        user.window().close();
        QTRY_VERIFY(!workspace.isSaving());
        QCOMPARE(answers.join(' '), "failed saved");
        user.dragMoves("d4");
        user.press(Command::Save);
        QTRY_VERIFY(!user.document().isModified());
        user.press(Qt::Key_Home);
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.page().title(), "two.pgn");
    }

    void settingsThatCannotBeWrittenAreReported() {
        const WindowDriver user;
        QFile::remove(user.path("settings.ini"));
        QDir().mkpath(user.path("settings.ini"));
        user.settings().setPreferences({.playerName = "Paul"});
        QTRY_VERIFY(user.notice().contains("settings.ini” cannot be written"));
    }

    void damagedSettingsAreCopiedBeforeTheyAreRewritten_data() {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("a line") << QByteArray("[progress]\nlessons\n");
        QTest::newRow("a heading") << QByteArray("[progress\n");
        QTest::newRow("the list of games") << QByteArray("[progress]\ncareer=[1\n");
    }

    void damagedSettingsAreCopiedBeforeTheyAreRewritten() {
        QFETCH(QByteArray, damage);
        WindowDriver user;
        const QByteArray bytes = "[play]\nname=Paul\n" + damage;
        writeOldFile(user.path("settings.ini"), bytes);
        user.relaunch();
        const QFileInfoList copies = QDir(user.path({})).entryInfoList({"settings.ini.damaged-*"});
        QCOMPARE(copies.size(), 1);
        QCOMPARE(readFile(copies.first().filePath()), bytes);
        QVERIFY(user.notice().contains(copies.first().fileName()));
        QCOMPARE(user.settings().preferences().playerName, "Paul");
        user.relaunch();
        QCOMPARE(user.notice(), "");
    }
};

ADOUBE_TEST(SavingTest)

} // namespace adoube::test

#include "saving_test.moc"
