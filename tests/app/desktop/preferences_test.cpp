#include "driver/window_driver.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QComboBox>
#include <QDir>
#include <QScopeGuard>

namespace adoube::test {

class PreferencesTest : public QObject {
    Q_OBJECT

    static void copyOurMen(const QString& folder) {
        QDir().mkpath(folder);
        for (const QFileInfo& man : QDir(":/pieces").entryInfoList(QDir::Files))
            writeFile(folder + '/' + man.fileName(), readFile(man.filePath()));
    }

    static bool looksDark(const WindowDriver& user) {
        return user.page().grab().toImage().pixelColor(2, 2).lightness() < 128;
    }

private slots:
    void changesApplyAtOnceAndAreRemembered() {
        WindowDriver user;
        user.press(Command::Preferences);
        user.type("Vera <b>Menchik");
        user.click("Green");
        for (const char* box :
             {"Show coordinates", "Animate the moves", "Always promote to a queen", "Play sounds"})
            user.click(box);
        user.choose("pace", "3 s");
        const Preferences expected{.board = {.colors = BoardColors::Green,
                                             .animated = false,
                                             .alwaysQueen = true,
                                             .coordinates = false},
                                   .sounds = false,
                                   .playerName = "Vera <b>Menchik",
                                   .autoplayPace = std::chrono::seconds(3)};
        QCOMPARE(user.board().boardStyle(), expected.board);
        QCOMPARE(user.find<BoardView>("preview")->boardStyle(), expected.board);
        user.click("Close");
        user.relaunch();
        QCOMPARE(user.settings().preferences(), expected);
        user.press(Command::Preferences);
        QVERIFY(user.button("Green")->isChecked());
        QVERIFY(!user.button("Play sounds")->isChecked());
    }

    void theThemeChangesAtOnce() {
        WindowDriver user;
        const bool systemIsDark = looksDark(user);
        user.press(Command::Preferences);
        user.click("Light");
        QVERIFY(!looksDark(user));
        user.click("Dark");
        QVERIFY(looksDark(user));
        user.relaunch();
        QVERIFY(looksDark(user));
        user.press(Command::Preferences);
        user.click("Follow the system");
        QCOMPARE(looksDark(user), systemIsDark);
    }

    void aFolderIsTakenOnlyIfItHoldsASet() {
        const WindowDriver user;
        copyOurMen(user.path("whole"));
        copyOurMen(user.path("short"));
        QVERIFY(QFile::remove(user.path("short/bQ.svg")));
        user.press(Command::Preferences);
        user.click("Folder…");
        user.typeLine(user.path("short"));
        QVERIFY(user.waitUntil([&] { return !user.textOf("problem").isEmpty(); }));
        QVERIFY(user.textOf("problem").startsWith("“short” holds no piece set."));
        QCOMPARE(user.board().boardStyle().pieceFolder, "");

        user.click("Folder…");
        user.typeLine(user.path("whole"));
        QVERIFY(user.waitUntil([&] { return user.board().boardStyle().pieceFolder == user.path("whole"); }));
        QCOMPARE(user.textOf("problem"), "");
        QCOMPARE(user.find<QComboBox>("pieces")->currentText(), "whole");
        user.choose("pieces", "Adoube");
        QVERIFY(user.waitUntil([&] { return user.board().boardStyle().pieceFolder.isEmpty(); }));
    }

    void installedSetsAreOffered() {
        const WindowDriver user;
        copyOurMen(user.path("share/pychess/pieces/plain"));
        const auto restore = qScopeGuard([old = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", old); });
        qputenv("XDG_DATA_HOME", user.path("share").toUtf8());
        user.press(Command::Preferences);
        QVERIFY(
            user.waitUntil([&] { return user.find<QComboBox>("pieces")->findText("Plain (PyChess)") > 0; }));
        user.choose("pieces", "Plain");
        QVERIFY(user.waitUntil([&] { return user.board().boardStyle().pieceFolder.endsWith("/plain"); }));
    }
};

ADOUBE_TEST(PreferencesTest)

} // namespace adoube::test

#include "preferences_test.moc"
