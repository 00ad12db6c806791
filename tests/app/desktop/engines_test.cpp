#include "driver/window_driver.h"
#include "support/files.h"
#include "support/test_runner.h"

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
};

ADOUBE_TEST(EngineManagerTest)

} // namespace adoube::test

#include "engines_test.moc"
