#include "driver/window_driver.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTabBar>

namespace adoube::test {

class EngineManagerTest : public QObject {
    Q_OBJECT

    static bool addEngine(const WindowDriver& user, const QString& command) {
        user.press(Command::Engines);
        const QWidget* manager = &user.front();
        user.click("Add…");
        user.typeLine(command);
        return user.waitUntil([&] { return &user.front() == manager; });
    }

    static void fillIn(const WindowDriver& user, const QString& option, const QString& value) {
        user.waitUntil([&] { return user.find(option) != nullptr; });
        user.find(option)->setFocus();
        user.press(QKeySequence::SelectAll);
        user.typeLine(value);
    }

    /// It prints until the file "loaded" exists.
    static void installSlowEngine(const WindowDriver& user) {
        user.settings().setEngines(
            {{"Slow", {programPath("fake-engine"), {"printing", user.path("loaded")}}}});
    }

    static QString pickedEngine(const WindowDriver& user) {
        return user.find<QComboBox>("analysisEngine")->currentText();
    }

    static bool waitForNotice(const WindowDriver& user, const QString& text) {
        return user.waitUntil([&] { return user.notice() == text; });
    }

private slots:
    void anAddedEngineGetsItsOptionsAndIsRemembered() {
        WindowDriver user;
        // As with ssh, the command is not the engine itself.
        QVERIFY(addEngine(user, "env " + installedProgram("stockfish")));
        const QString name = user.textOf("engineName");
        QVERIFY(name.startsWith("Stockfish 1"));
        fillIn(user, "Hash", "24");
        fillIn(user, "SyzygyPath", user.path("end games"));
        QVERIFY(!user.find("MultiPV"));
        user.click("Close");

        user.relaunch();
        user.paste("1. e4 *");
        user.choose("analysisEngine", name);
        user.click("Analyse");
        QVERIFY(user.waitUntil([&] { return !user.textOf("engineLine").isEmpty(); }));
        user.press(Command::Engines);
        auto& tabs = *user.front().findChild<QTabBar*>();
        user.click(tabs, tabs.tabRect(1).center());
        const QString log = user.find<QPlainTextEdit>("log")->toPlainText();
        QVERIFY(log.contains("> setoption name Hash value 24\n") && log.contains("< info depth"));
        QVERIFY(log.contains("> setoption name SyzygyPath value " + user.path("end games")));

        user.click("Remove");
        user.click("Close");
        QCOMPARE(user.page().workspace().analysis().engine().name, "Adoube");
    }

    void aCommandThatIsNoEngineIsRefusedInItsOwnWords() {
        const WindowDriver user;
        user.press(Command::Engines);
        user.click("Add…");
        user.typeLine("ls \"no such; touch " + user.path("made") + '"');
        QVERIFY(user.waitUntil(
            [&] { return user.textOf("status").startsWith("ls has quit unexpectedly. It said: "); }));
        QVERIFY(!QFileInfo::exists(user.path("made")));
        QVERIFY(user.settings().engines().empty());
    }

    void theGameGoesOnWhenAnEngineFails_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("crash") << "Fake has quit unexpectedly.";
        QTest::newRow("illegal") << "Fake chose an illegal move.";
        QTest::newRow("torrent") << "Fake sends more than can be read.";
    }

    void theGameGoesOnWhenAnEngineFails() {
        QFETCH(QString, message);
        const WindowDriver user;
        QVERIFY(addEngine(user, programPath("fake-engine") + ' ' + QTest::currentDataTag()));
        user.click("Close");
        user.press(Command::NewGame);
        user.choose("engine", "Fake");
        QVERIFY(user.waitUntil([&] { return user.button("Start the game")->isEnabled(); }));
        user.click("Start the game");
        for (const char* move : {"a3", "h3"}) {
            user.dragMoves(move);
            QVERIFY(user.waitForMyTurn());
            QCOMPARE(user.notice(), message + " The built-in engine has taken over.");
            user.click("Try it again");
        }
        QVERIFY(
            user.waitUntil([] { return QCoreApplication::instance()->findChildren<QProcess*>().empty(); }));
    }

    void anEngineThatHasGoneIsNotOfferedAGame() {
        const WindowDriver user;
        user.settings().setEngines({{"Gone", {user.path("gone")}}});
        user.press(Command::NewGame);
        user.choose("engine", "Gone");
        QVERIFY(user.waitUntil([&] { return user.textOf("caption") == "Gone could not be started."; }));
        QVERIFY(!user.button("Start the game")->isEnabled());
    }

    void analysisSaysThatItsEngineIsStartingAndCanGiveItUp() {
        const WindowDriver user;
        installSlowEngine(user);
        user.paste("1. e4 *");
        user.choose("analysisEngine", "Slow");
        user.click("Analyse");
        QVERIFY(waitForNotice(user, "Slow is starting…"));
        user.click("Use the built-in engine");
        QCOMPARE(user.notice(), "Slow was still starting. The built-in engine has taken over.");
        QCOMPARE(pickedEngine(user), "Adoube");
        QVERIFY(user.waitUntil([&] { return !user.textOf("engineLine").isEmpty(); }));

        user.click("Try it again");
        QCOMPARE(pickedEngine(user), "Slow");
        QVERIFY(waitForNotice(user, "Slow is starting…"));
        writeFile(user.path("loaded"), "");
        QVERIFY(waitForNotice(user, ""));
        QVERIFY(user.waitUntil([&] { return !user.textOf("engineLine").isEmpty(); }));
        QCOMPARE(pickedEngine(user), "Slow");
    }

    void aGameSaysThatItsEngineIsStartingAndCanGiveItUp() {
        const WindowDriver user;
        installSlowEngine(user);
        writeFile(user.path("loaded"), "");
        user.press(Command::NewGame);
        user.choose("engine", "Slow");
        QVERIFY(user.waitUntil([&] { return user.button("Start the game")->isEnabled(); }));
        QVERIFY(QFile::remove(user.path("loaded")));
        user.click("Start the game");
        user.dragMoves("e4");
        QVERIFY(waitForNotice(user, "Slow is starting…"));
        user.click("Use the built-in engine");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.document().game().mainLine().size(), 2U);
    }

    void aReviewSaysThatItsEngineIsStartingAndCanGiveItUp() {
        const WindowDriver user;
        installSlowEngine(user);
        user.paste("1. e4 *");
        user.choose("analysisEngine", "Slow");
        user.press(Command::Review);
        QVERIFY(waitForNotice(user, "Slow is starting…"));
        user.click("Use the built-in engine");
        QVERIFY(user.waitUntil([&] { return user.find("Winning chances") != nullptr; }));
        QCOMPARE(pickedEngine(user), "Adoube");
    }

    void theDialogSaysThatAnEngineIsStartingAndCanGiveItUp() {
        const WindowDriver user;
        installSlowEngine(user);
        user.settings().setAnalysisChoice({"Slow", 1});
        user.press(Command::Engines);
        QCOMPARE(user.textOf("starting"), "Slow is starting…");
        user.click("Stop waiting");
        QCOMPARE(user.textOf("status"), "Slow was still starting.");
        QVERIFY(!user.find("starting"));
    }

    void anOutsideEngineGivesWayInAGameWithACondition() {
        const WindowDriver user;
        installSlowEngine(user);
        user.paste("[AdoubeCondition \"capped-pawn white g2\"]\n\n1. e4 *");
        user.choose("analysisEngine", "Slow");
        user.click("Analyse");
        QVERIFY(waitForNotice(user, "Slow cannot be told this game's condition or promotion law. The "
                                    "built-in engine has taken over."));
        QCOMPARE(pickedEngine(user), "Adoube");
    }
};

ADOUBE_TEST(EngineManagerTest)

} // namespace adoube::test

#include "engines_test.moc"
