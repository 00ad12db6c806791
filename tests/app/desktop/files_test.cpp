#include "driver/window_driver.h"
#include "support/archives.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QApplication>
#include <QDir>
#include <QListView>
#include <QMenu>
#include <QMimeData>

#include <csignal>
#include <sys/resource.h>

namespace adoube::test {

class FilesTest : public QObject {
    Q_OBJECT

    static QString openNew(const WindowDriver& user, const QByteArray& bytes) {
        const QString path = user.path("games.pgn");
        writeFile(path, bytes);
        user.openFile(path);
        return path;
    }

    static bool waitUntilSaved(const WindowDriver& user) {
        return user.waitUntil([&] { return !user.document().isModified(); });
    }

    static void pickFromSubmenu(const WindowDriver& user, const QString& title, const QString& entry) {
        for (QMenu* menu : user.window().findChildren<QMenu*>()) {
            if (menu->title().remove('&') != title)
                continue;
            menu->popup({});
            for (QAction* action : menu->actions()) {
                if (action->text() == entry)
                    user.click(*menu, menu->actionGeometry(action).center());
            }
        }
    }

private slots:
    void anEditLeavesTheOtherGamesByteForByte() {
        const WindowDriver user;
        const QByteArray rest =
            "Some words between.\r\n\r\n[Event \"Broken\"]\r\n\r\n1.d4  Ke3 {caf\xe9} *\r\n";
        const QString path = openNew(user, "[Event \"First\"]\r\n[Odd \"tag\"]\r\n\r\n1.e4 *\r\n\r\n" + rest);
        user.press(Qt::Key_End);
        user.dragMoves("e5");
        QVERIFY(user.window().isWindowModified());
        user.press(Command::Save);
        QVERIFY(waitUntilSaved(user));
        QVERIFY(readFile(path).endsWith("[Odd \"tag\"]\r\n\r\n1. e4 e5 *\r\n\r\n" + rest));
    }

    void problemsAreListedAndLeadToTheirPlace() {
        const WindowDriver user;
        openNew(user, "[Event \"A\"]\n\n1. a3 *\n\n[Event \"B\"]\n\n1. d4 d5 2. Ke3 Nf6 *\n\n[Event "
                      "\"C\"]\n\n1. c4 Qh4 *\n");
        QCOMPARE(user.notice(), "2 places could not be read. Their text is kept.");
        user.click("Show me");
        auto* list = user.find<QListView>("Problems");
        const QModelIndex first = list->model()->index(0, 0);
        QVERIFY(first.data().toString().contains("Ke3"));
        QCOMPARE(first.data(Qt::AccessibleDescriptionRole), "Line 7, column 13 · Game 2 · games.pgn");
        QCOMPARE(sanOf(user.document().game(), user.document().cursor()), "d5");
        user.click(*list->viewport(), list->visualRect(first.siblingAtRow(1)).center());
        QCOMPARE(user.document().gameIndex(), 2U);
    }

    void whatIsNotChessIsRefusedByName() {
        const WindowDriver user;
        openNew(user, QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16));
        QVERIFY2(user.notice().contains("games.pgn"), qPrintable(user.notice()));
        QVERIFY(user.page().workspace().isUnused());
        QVERIFY(user.settings().recentFiles().isEmpty());
    }

    void anotherProgramsChangeIsNoticed() {
        const WindowDriver user;
        const QString path = openNew(user, "1. e4 *\n");
        user.dragMoves("d4");
        writeFile(path, "1. c4 *\n");
        user.press(Command::Save);
        QVERIFY(user.waitUntil([&] { return user.button("Overwrite it"); }));
        QCOMPARE(readFile(path), "1. c4 *\n");
        user.click("Overwrite it");
        QVERIFY(waitUntilSaved(user));
        QVERIFY(readFile(path).contains("1. e4 (1. d4) *"));
    }

    void aLetterOutsideTheEncodingLeadsToUtf8() {
        const WindowDriver user;
        const QString path = openNew(user, "1. e4 *\n\n[Event \"Caf\xe9 de la R\xe9gence\"]\n\n1. d4 *\n");
        user.press(Command::CommentAfter);
        user.type("将");
        user.press(Command::Save);
        user.click("Save as UTF-8");
        QVERIFY(waitUntilSaved(user));
        QVERIFY(readFile(path).contains("{将}"));
        QVERIFY(readFile(path).contains("Café de la Régence"));
    }

    void theEncodingCanBeOverridden() {
        const WindowDriver user;
        openNew(user, "[White \"Caf\xe9\"]\n\n1. d4 *\n");
        pickFromSubmenu(user, "Reopen with encoding", TextEncoding::named("cp1251")->name());
        QVERIFY(user.waitUntil([&] { return user.textOf("title") == "Cafй – Black"; }));
    }

    void aGuessedEncodingIsShownAndCanBeChanged() {
        const WindowDriver user;
        openNew(user, compressed("[White \"Caf\xe9\"]\n\n1. d4 *\n"));
        QCOMPARE(user.notice(), "The encoding was guessed as Windows-1252.");
        user.click("Change encoding…");
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        QCOMPARE((*std::ranges::find_if(actions, &QAction::isChecked))->text(), "Windows-1252");
        QAction* const cyrillic = *std::ranges::find(actions, "Windows-1251", &QAction::text);
        user.click(*menu, menu->actionGeometry(cyrillic).center());
        QVERIFY(user.waitUntil([&] { return user.textOf("title") == "Cafй – Black"; }));
        QCOMPARE(user.notice(), "");
    }

    void aCutArchiveShowsItsWholeGamesAndTheDamage() {
        const WindowDriver user;
        openNew(user, compressed(numberedGames(5).chopped(10)).chopped(8));
        QCOMPARE(user.document().file().games.size(), 4U);
        QVERIFY2(user.notice().contains("games.pgn” is a damaged archive"), qPrintable(user.notice()));
    }

    void aShortWriteIsReportedAndLeavesTheFileWhole() {
        const WindowDriver user;
        const QByteArray original = "1. e4 {" + QByteArray("word ").repeated(1000) + "} *\n";
        const QString path = openNew(user, original);
        user.dragMoves("d4");
        // The limit would hit the recovery file too, so that goes first.
        QVERIFY(user.waitUntil(
            [&] { return !QDir(user.path("data/recovery")).entryList({"*.edits"}).isEmpty(); }));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        user.press(Command::Save);
        user.waitUntil([&] { return !user.notice().isEmpty(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(user.notice().contains("games.pgn” cannot be written: File too large"),
                 qPrintable(user.notice()));
        QCOMPARE(readFile(path), original);
        QVERIFY(user.document().isModified());
    }

    void closingAsksAboutUnsavedWork() {
        const WindowDriver user;
        const QString path = openNew(user, "1. e4 *\n");
        user.dragMoves("d4");
        user.press(Command::Quit);
        user.click("Cancel");
        QVERIFY(user.window().isVisible());
        QVERIFY(user.document().isModified());
        user.press(Command::CloseTab);
        user.click("Save");
        QVERIFY(user.waitUntil([&] { return user.tabs().current().place() == Place::Home; }));
        QVERIFY(readFile(path).contains("(1. d4)"));
    }

    void aDroppedFileOpensInATabAndIsRemembered() {
        WindowDriver user;
        user.paste("1. e4 *");
        writeFile(user.path("dropped.pgn"), "1. d4 *\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.path("dropped.pgn"))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QVERIFY(user.waitUntil([&] { return user.mainLine() == "d4"; }));
        user.press(Command::NextTab);
        QCOMPARE(user.mainLine(), "e4");

        user.relaunch();
        user.goTo("Games");
        user.click("dropped.pgn");
        QVERIFY(user.waitUntil([&] { return user.mainLine() == "d4"; }));
    }

    void theLayoutIsRemembered() {
        const WindowDriver user;
        user.window().resize(760, 560);
        user.window().close();
        QCOMPARE(MainWindow(user.environment()).size(), QSize(760, 560));
    }
};

ADOUBE_TEST(FilesTest)

} // namespace adoube::test

#include "files_test.moc"
