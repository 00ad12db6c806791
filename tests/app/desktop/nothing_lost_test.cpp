#include "chaturanga/record.h"
#include "driver/real_desktop.h"
#include "driver/window_driver.h"
#include "page/four_handed_page.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>
#include <QSignalSpy>

namespace adoube::test {

using namespace std::chrono_literals;

class NothingLostTest : public QObject {
    Q_OBJECT

    static QFileInfoList recoveryFiles(const QString& dataFolder, const QString& pattern) {
        return QDir(dataFolder + "/recovery").entryInfoList({pattern}, QDir::Files);
    }

    static std::optional<UnfinishedGame> keptGame(const QString& dataFolder) {
        const QFileInfoList files = recoveryFiles(dataFolder, "*.game");
        return files.size() == 1 ? parseUnfinishedGame(readFile(files.first().filePath())) : std::nullopt;
    }

    static bool waitForKeptLine(const QString& dataFolder, const QString& line) {
        return WindowDriver::waitUntil([&] {
            const auto kept = keptGame(dataFolder);
            return kept && mainLineOf(kept->game) == line;
        });
    }

    /// Takes the recovery files, with their locks, as a killed program left them.
    static void inheritRecoveryFiles(WindowDriver& user, const RealDesktop& desktop) {
        QDir().mkpath(user.environment().dataFolder);
        QVERIFY(
            QDir().rename(desktop.dataFolder() + "/recovery", user.environment().dataFolder + "/recovery"));
        user.relaunch();
    }

private slots:
    void aKilledProcessOffersItsGameWithTheClocks() {
        RealDesktop desktop;
        Settings(desktop.settingsFile()).setNewGameChoice({.time = "10+5"});
        desktop.start();
        QVERIFY(desktop.focusWindow());
        desktop.xdotool({"key", "ctrl+alt+f"});
        QVERIFY(desktop.focusWindow("New game"));
        desktop.xdotool({"key", "Return"});
        QVERIFY(desktop.focusWindow("White"));
        for (const char* move : {"e4", "e5", "Nf3"})
            desktop.typeLine(move);
        QVERIFY(waitForKeptLine(desktop.dataFolder(), "e4 e5 Nf3"));
        const ClockReadings before = keptGame(desktop.dataFolder())->readings.value();
        QVERIFY(before[Color::White] > 5min);
        desktop.kill();

        WindowDriver user;
        inheritRecoveryFiles(user, desktop);
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_COMPARE(user.mainLine(), "e4 e5 Nf3");
        QCOMPARE(user.document().game().tags().value("TimeControl"), "600+5");
        QCOMPARE(user.play().clock()->remaining(Color::White), before[Color::White]);
    }

    void quickRepliesOutlastARestart() {
        WindowDriver user;
        user.press(Command::NewGame);
        user.click("Quick replies");
        user.click("Start the game");
        user.dragMoves("e4");
        QTRY_COMPARE(user.document().game().mainLine().size(), 2U);
        user.relaunch();
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_COMPARE(user.document().game().mainLine().size(), 2U);
        QCOMPARE(user.play().pairing().players[Color::Black].replies, Replies::Quick);
    }

    void aKilledProcessOffersItsGameOfShatranj() {
        RealDesktop desktop;
        Settings(desktop.settingsFile()).setNewGameChoice({.variant = Variant::Shatranj});
        desktop.start();
        QVERIFY(desktop.focusWindow());
        desktop.xdotool({"key", "ctrl+alt+f"});
        QVERIFY(desktop.focusWindow("New game"));
        desktop.xdotool({"key", "Return"});
        QVERIFY(desktop.focusWindow("White"));
        for (const char* move : {"Ee3", "d6"})
            desktop.typeLine(move);
        QVERIFY(waitForKeptLine(desktop.dataFolder(), "Be3 d6"));
        desktop.kill();

        WindowDriver user;
        inheritRecoveryFiles(user, desktop);
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_COMPARE(user.mainLine(), "Be3 d6");
        user.dragMoves("Bc5");
        QCOMPARE(user.mainLine(), "Be3 d6 Bc5");
    }

    void aKilledProcessOffersItsFourHandedGame() {
        RealDesktop desktop;
        Settings(desktop.settingsFile())
            .setFourHandedChoice({chaturanga::parseSeats("easy easy person easy")});
        desktop.start();
        QVERIFY(desktop.focusWindow());
        desktop.xdotool({"key", "ctrl+alt+4"});
        QVERIFY(desktop.focusWindow("New game"));
        desktop.xdotool({"key", "Return"});
        std::optional<chaturanga::Game> kept;
        QVERIFY(WindowDriver::waitUntil([&] {
            const QFileInfoList files = recoveryFiles(desktop.dataFolder(), "*.chaturanga");
            if (!files.isEmpty())
                kept = *chaturanga::parseRecord(readFile(files.first().filePath()).toStdString());
            return kept && kept->length() == 2;
        }));
        desktop.kill();

        WindowDriver user;
        inheritRecoveryFiles(user, desktop);
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_VERIFY(qobject_cast<FourHandedPage*>(user.tabs().currentWidget()));
        const FourHandedSession& session =
            qobject_cast<FourHandedPage*>(user.tabs().currentWidget())->session();
        QVERIFY(session.game().mainLine == kept->mainLine);
        QCOMPARE(user.textOf("headline"), "Your move, Yellow");
    }

    void aKilledProcessOffersItsUnsavedEdits() {
        RealDesktop desktop;
        const QTemporaryDir folder;
        const QString path = folder.filePath("notes.pgn");
        writeFile(path, "1. e4 *\n\n[Event \"Kept\"]\n\n1.d4   *\n");
        desktop.start({path});
        QVERIFY(desktop.focusWindow("notes.pgn"));
        desktop.typeLine("c4");
        QVERIFY(WindowDriver::waitUntil(
            [&] { return recoveryFiles(desktop.dataFolder(), "*.edits").size() == 1; }));
        desktop.kill();

        WindowDriver user;
        inheritRecoveryFiles(user, desktop);
        user.goTo("Home");
        user.click("Recover unsaved edits");
        QTRY_COMPARE(user.page().title(), "notes.pgn");
        user.press(Command::Save);
        QVERIFY(WindowDriver::waitUntil([&] { return readFile(path).contains("(1. c4)"); }));
        QVERIFY(readFile(path).endsWith("[Event \"Kept\"]\n\n1.d4   *\n"));
        QVERIFY(WindowDriver::waitUntil(
            [&] { return recoveryFiles(user.environment().dataFolder, "*").isEmpty(); }));
    }

    void qtsOwnOptionsAreAccepted() {
        RealDesktop desktop;
        desktop.start({"-session", "10abc_1", "-platform", "xcb", "--style=fusion", "-reverse", "--odds",
                       "pawn-and-move"});
        QVERIFY(desktop.focusWindow(" Adoube"));
        QCOMPARE(runProgram(programPath("adoube"), {"-style", "fusion", "-stile"}).exitCode, 2);
    }

    void closingTheWindowKeepsTheTimeAlreadySpentOnAMove() {
        std::chrono::milliseconds now{};
        WindowDriver user({.now = [&now] { return now; }});
        user.startTwoPlayerGame("1+0");
        user.dragMoves("e4");
        now += 15s;
        user.relaunch();
        now += 24h;
        user.goTo("Home");
        user.click("Resume the game");
        QTRY_COMPARE(user.mainLine(), "e4");
        QCOMPARE(user.play().clock()->remaining(Color::Black), 45s);
    }

    void twoWindowsFileTheirGamesAndKeepOutOfEachOthers() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("f3 e5 g4");
        QVERIFY(waitForKeptLine(user.environment().dataFolder, "f3 e5 g4"));

        RecoveryStore other(user.environment().dataFolder);
        QSignalSpy scanned(&other, &RecoveryStore::recoveredWorkChanged);
        other.findRecoveredWork();
        QTRY_COMPARE(scanned.count(), 1);
        QVERIFY(other.recoveredWork().empty());

        MyGames otherGames(user.environment().dataFolder, other);
        Game theirs;
        addLine(theirs, "d4");
        for (int i = 0; i < 20; ++i)
            otherGames.add(RecoveryStore::newGameSlot(), theirs);
        user.dragMoves("Qh4");
        QVERIFY(user.waitUntil([&] { return recoveryFiles(user.environment().dataFolder, "*").isEmpty(); }));
        QVERIFY(user.waitUntil([&] { return readGameFile(otherGames.path())->games.size() == 21; }));
        user.press(Command::MyGames);
        QTRY_COMPARE(user.document().file().games.size(), 21U);
        QVERIFY(readFile(otherGames.path()).contains("1. f3 e5 2. g4 Qh4# 0-1"));
    }

    void aGameThatIsPutAwayGoesToMyGames() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("c4");
        user.press(Command::CloseTab);
        user.goTo("Home");
        user.click("Move it to My games");
        QVERIFY(user.waitUntil([&] { return QFileInfo::exists(user.window().context().myGames.path()); }));
        user.press(Command::MyGames);
        QTRY_COMPARE(user.mainLine(), "c4");
    }

    void aFolderThatCannotBeWrittenIsReported() {
        const WindowDriver user;
        QDir(user.environment().dataFolder).removeRecursively();
        writeFile(user.environment().dataFolder, "a file is in the way");
        user.startTwoPlayerGame();
        user.dragMoves("c4");
        QTRY_VERIFY(user.notice().startsWith("Your work cannot be saved automatically."));
        QVERIFY(user.button("Save as…"));
    }
};

ADOUBE_TEST(NothingLostTest)

} // namespace adoube::test

#include "nothing_lost_test.moc"
