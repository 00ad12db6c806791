#include "driver/real_desktop.h"
#include "driver/window_driver.h"
#include "panels/library/game_browser.h"
#include "review/review_notes.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTableView>
#include <csignal>
#include <sys/resource.h>

namespace adoube::test {

class GatheringTest : public QObject {
    Q_OBJECT

    static QByteArray game(const QByteArray& white, const QByteArray& moves) {
        return "[Event \"Club\"]\n[White \"" + white + "\"]\n[Black \"Bob\"]\n[Result \"*\"]\n\n" + moves +
               " *\n\n";
    }

    static void open(const WindowDriver& user, const QString& name, const QByteArray& text) {
        writeFile(user.path(name), text);
        user.openFile(user.path(name));
    }

    /// Selects all the games that have these words.
    static void select(const WindowDriver& user, const QString& words) {
        user.press(Command::SearchGames);
        user.type(words);
        user.waitUntil([&] { return !user.page().workspace().listing().isBusy(); });
        user.press(Qt::Key_Down);
        user.press(QKeySequence::SelectAll);
    }

    static void run(const WindowDriver& user, Command command, const QString& typed = {}) {
        user.action(command).trigger();
        user.settle();
        if (!typed.isEmpty())
            user.typeLine(typed);
    }

    /// Drags from the first row of the table to the point of the window that `target` gives meanwhile.
    static void dragGames(const WindowDriver& user, const std::function<QPoint()>& target,
                          Qt::KeyboardModifiers keys = {}) {
        QWindow* window = user.window().windowHandle();
        const QPoint start =
            user.find<QTableView>("gameTable")->viewport()->mapTo(&user.window(), QPoint(80, 10));
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start + QPoint(40, 0));
        user.settle();
        const QPoint end = target();
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, keys, end);
    }

private slots:
    void gamesAreDraggedToACollectionAndToATab() {
        const WindowDriver user;
        const QString best = user.path("best.pgn");
        user.goTo("Games");
        QVERIFY(user.waitUntil([&] { return user.button("New collection…"); }));
        user.click("New collection…");
        user.typeLine(best);
        QVERIFY(user.waitUntil([&] { return user.button("best"); }));

        open(user, "club.pgn", game("Ann", "1. e4") + game("Cy", "1. d4") + game("Ann", "1. g3"));
        GamePage& source = user.page();
        const auto isBack = [&] {
            return &user.page() == &source && user.textOf("gameCount").startsWith("Added ");
        };
        select(user, "ann");
        dragGames(user, [&] { return user.button("best.pgn")->mapTo(&user.window(), QPoint(20, 10)); });
        QVERIFY(user.waitUntil(isBack));
        QCOMPARE(readFile(best), game("Ann", "1. e4") + game("Ann", "1. g3"));
        QVERIFY(!source.document().isModified());

        user.clickOn("Search");
        user.press(QKeySequence::SelectAll);
        select(user, "cy");
        const QTabBar* tabs = user.tabs().tabBar();
        dragGames(
            user, [&] { return tabs->mapTo(&user.window(), tabs->tabRect(tabs->count() - 1).center()); },
            Qt::ShiftModifier);
        QVERIFY(user.waitUntil([&] { return source.document().file().games.size() == 2; }));
        QVERIFY(readFile(best).endsWith(game("Cy", "1. d4")));

        user.goTo("Games");
        QVERIFY(user.waitUntil([&] { return user.button("best"); }));
        user.click("best");
        QVERIFY(user.waitUntil([&] { return user.textOf("gameCount") == "3 games"; }));
    }

    void savingOntoAFileCanAddToIt() {
        const WindowDriver user;
        writeFile(user.path("club.pgn"), game("Ann", "1. e4"));
        user.dragMoves("d4");
        run(user, Command::SaveAs, user.path("club.pgn"));
        user.click("Add");
        QVERIFY(user.waitUntil(
            [&] { return user.notice().startsWith("Added 1 game") && user.tabs().count() == 1; }));
        const QByteArray both = readFile(user.path("club.pgn"));
        QVERIFY(both.startsWith(game("Ann", "1. e4")) && both.contains("1. d4"));

        writeFile(user.path("old.pgn"), game("Cy", "1. c4"));
        run(user, Command::ExportGames, user.path("old.pgn"));
        user.click("Cancel");
        QCOMPARE(readFile(user.path("old.pgn")), game("Cy", "1. c4"));
        run(user, Command::ExportGames, user.path("old.pgn"));
        user.click("Replace");
        QVERIFY(user.waitUntil([&] { return readFile(user.path("old.pgn")) == both; }));
    }

    void filesAreMergedInANewTab() {
        const WindowDriver user;
        writeFile(user.path("a.pgn"), game("Ann", "1. e4 {Note.}") + game("Cy", "1. d4"));
        writeFile(user.path("b.pgn"), game("Ann", "1. e4"));
        user.settings().addRecentFile(user.path("a.pgn"));
        run(user, Command::MergeFiles, R"("b.pgn" "a.pgn")");
        QVERIFY(user.waitUntil([&] { return user.notice().startsWith("Added 3 games"); }));
        user.click("Merge the duplicates");
        QVERIFY(user.waitUntil([&] { return user.document().file().games.size() == 2; }));
        QVERIFY(user.document().isModified() && user.document().file().path.isEmpty());
    }

    void aFullDiskDuringAMoveLeavesBothFilesWhole() {
        const WindowDriver user;
        const QByteArray other = game("Di", "1. c4 {" + QByteArray("word ").repeated(20'000) + '}');
        writeFile(user.path("other.pgn"), other);
        open(user, "club.pgn", game("Ann", "1. e4") + game("Cy", "1. d4"));
        const Document& source = user.document();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{static_cast<rlim_t>(other.size() + 10), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        run(user, Command::MoveToFile, user.path("other.pgn"));
        const bool isReported =
            user.waitUntil([&] { return user.notice().contains("other.pgn” cannot be written"); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(isReported && !source.isModified());
        QCOMPARE(readFile(user.path("other.pgn")), other);
    }

    void aKillDuringAMoveLosesNoGame_data() {
        QTest::addColumn<bool>("isWhileWriting");
        QTest::newRow("while the target is written") << true;
        QTest::newRow("once the target has been replaced") << false;
    }

    void aKillDuringAMoveLosesNoGame() {
        QFETCH(bool, isWhileWriting);
        const QTemporaryDir folder;
        const QByteArray own = game("Ann", "1. e4") + game("Cy", "1. d4");
        const QByteArray other =
            game("Di", "1. c4 {" + QByteArray("word ").repeated(2000) + '}').repeated(3000);
        writeFile(folder.filePath("club.pgn"), own);
        writeFile(folder.filePath("other.pgn"), other);
        RealDesktop desktop;
        desktop.start({folder.filePath("club.pgn")});
        QVERIFY(desktop.focusWindow("club"));
        desktop.xdotool({"key", "alt+e", "g", "m"});
        QVERIFY(desktop.focusWindow("Add the games"));
        desktop.typeLine(folder.filePath("other.pgn"));
        QVERIFY(WindowDriver::waitUntil([&] {
            return QFileInfo(folder.filePath("other.pgn")).size() > other.size() ||
                   (isWhileWriting && QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() > 2);
        }));
        desktop.kill();
        QCOMPARE(readFile(folder.filePath("club.pgn")), own);
        const QByteArray after = readFile(folder.filePath("other.pgn"));
        QVERIFY(after == other + game("Ann", "1. e4") || (isWhileWriting && after == other));
    }

    void aScoresheetWithAWrongTwelfthMoveIsCorrected() {
        const WindowDriver user;
        const QString opening =
            "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7";
        user.typeLine(opening);
        user.typeLine("12. Na3 cxd4 13. cxd4! Bb7");
        QCOMPARE(user.mainLine(), opening + " Na3 cxd4 cxd4 Bb7");
        user.document().step(-3);
        user.press(Command::CorrectMove);
        user.dragMoves("Nbd2");
        QVERIFY(user.waitUntil([&] { return user.mainLine() == opening + " Nbd2 cxd4 cxd4 Bb7"; }));
        const Game& game = user.document().game();
        QVERIFY(game.notes(game.mainLine()[24]).nags == std::vector{Nag::Good} &&
                game.children(game.mainLine()[21]).size() == 1);
        user.document().undo();
        QCOMPARE(user.mainLine(), opening + " Na3 cxd4 cxd4 Bb7");
        QCOMPARE(game.children(game.mainLine()[21]).size(), 1U);
    }

    void missingMovesAreInsertedUnlessTheUserGoesElsewhere() {
        const WindowDriver user;
        user.dragMoves("e4 e5 Bb5");
        run(user, Command::InsertMoves);
        user.dragMoves("Nf3 Nc6");
        QVERIFY(user.waitUntil([&] { return user.mainLine() == "e4 e5 Nf3 Nc6 Bb5"; }));
        user.press(Command::CorrectMove);
        user.press(Command::Previous);
        user.dragMoves("d4");
        QVERIFY(user.notice().isEmpty() && user.mainLine() == "e4 e5 Nf3 Nc6 Bb5");
    }

    void pastedMovesGoOnAndAnAddedGameTakesAWholeOne() {
        const WindowDriver user;
        open(user, "club.pgn", game("Ann", "1. e4") + game("Cy", "1. d4"));
        user.press(Command::Last);
        user.paste("1... c5 2. Nf3");
        QCOMPARE(user.mainLine(), "e4 c5 Nf3");
        user.press(Command::AddGame);
        user.paste(game("Di", "1. c4"));
        QVERIFY(user.tabs().gamePages().size() == 1 && user.document().file().games.size() == 3 &&
                user.mainLine() == "c4");
    }

    void rarerGlyphsAndADiagramAreEntered() {
        const WindowDriver user;
        user.dragMoves("e4 c5");
        user.press(Command::MarkDiagram);
        user.press(Command::CommentAfter);
        user.clickOn("More symbols");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[12]).center());
        QVERIFY(user.document().game().notes(user.document().cursor()).nags ==
                (std::vector{Nag{133}, Nag{201}}));
    }

    void aPlayersGamesAreGatheredFromThreeFiles() {
        const WindowDriver user;
        const QString target = user.path("ann.pgn");
        const QList<QByteArray> files{game("Ann", "1. e4 {First note.} e5") + game("Cy", "1. d4"),
                                      game("Cy", "1. c4") + game("Ann", "1. e4 e5 {Second note.} (1... c5)") +
                                          game("Ann", "1. g3"),
                                      game("Ann", "1. e4 e5") + game("Di", "1. b3")};
        for (int number = 0; number < files.size(); ++number) {
            open(user, QString("%1.pgn").arg(number), files[number]);
            select(user, "ann");
            run(user, Command::CopyToFile, target);
            QVERIFY(user.waitUntil([&] {
                return user.page().workspace().path() == target && !user.document().isModified() &&
                       user.notice().startsWith("Added ");
            }));
            QCOMPARE(readFile(user.path(QString("%1.pgn").arg(number))), files[number]);
        }
        run(user, Command::MergeDuplicates);
        QVERIFY(user.waitUntil([&] { return user.document().file().games.size() == 2; }));
        user.press(Command::Save);
        QVERIFY(user.waitUntil([&] { return !user.document().isModified(); }));
        const QByteArray text = readFile(target);
        QVERIFY2(text.count("[White ") == 2 && text.contains("First note.") &&
                     text.contains("Second note.") && text.contains("c5") && text.contains("1. g3"),
                 text);
    }

    void gamesLeaveTheirFileOnlyOnceTheOtherIsSaved() {
        const WindowDriver user;
        open(user, "club.pgn", game("Ann", "1. e4") + game("Cy", "1. d4"));
        GamePage& source = user.page();
        writeFile(user.path("other.pgn"), game("Di", "1. c4"));
        user.openFile(user.path("other.pgn"));
        // The save will fail, because the file is no longer the one that was read.
        writeFile(user.path("other.pgn"), game("Ed", "1. f4"));
        user.tabs().setCurrentWidget(&source);
        select(user, "ann");
        run(user, Command::MoveToFile, user.path("other.pgn"));
        QVERIFY(user.waitUntil([&] { return user.notice().contains("other.pgn"); }));
        QVERIFY(!source.document().isModified() && !readFile(user.path("other.pgn")).contains("Ann"));

        writeFile(user.path("third.pgn"), game("Di", "1. c4"));
        user.tabs().setCurrentWidget(&source);
        run(user, Command::MoveToFile, user.path("third.pgn"));
        QVERIFY(user.waitUntil([&] { return source.document().file().games.size() == 1; }));
        QCOMPARE(readFile(user.path("third.pgn")), game("Di", "1. c4") + game("Ann", "1. e4"));
        QVERIFY(user.notice().startsWith("Moved 1 game to “third.pgn”. Save “"));
        source.document().undo();
        QCOMPARE(source.document().file().games.size(), 2U);
    }

    void selectedGamesAreCopiedRetaggedMergedAndDeleted() {
        const WindowDriver user;
        open(user, "club.pgn", game("Cy", "1. d4") + game("Ann", "1. e4 e5") + game("Ann", "1. e4 c5"));
        Document& file = user.document();
        select(user, "ann");
        user.press(Command::CopyPgn);
        QVERIFY(user.waitUntil([&] { return user.textOf("gameCount") == "Copied 2 games as PGN."; }));
        QCOMPARE(QGuiApplication::clipboard()->text(), game("Ann", "1. e4 e5") + game("Ann", "1. e4 c5"));

        run(user, Command::ChangeTag);
        user.type("<b>Open</b>");
        QCOMPARE(user.textOf("tagSummary"), "This changes 2 of 2 games.");
        QVERIFY(user.find<QListWidget>("Preview")->item(0)->text().endsWith("Club → <b>Open</b>"));
        user.click("Change");
        QVERIFY(
            user.waitUntil([&] { return file.isModified() && !user.page().workspace().listing().isBusy(); }));
        QVERIFY(file.file().games[0].isUnedited() &&
                file.file().games[2].tags().value("Event") == "<b>Open</b>");

        GamePage& source = user.page();
        run(user, Command::MergeIntoTree);
        QVERIFY(user.waitUntil([&] { return &user.page() != &source; }));
        QCOMPARE(user.document().game().children(user.document().game().mainLine()[0]).size(), 2U);

        user.tabs().setCurrentWidget(&source);
        user.clickOn("Search");
        user.press(Qt::Key_Down);
        user.press(QKeySequence::SelectAll);
        run(user, Command::DeleteGame);
        QCOMPARE(file.file().games.size(), 1U);
        file.undo();
        file.undo();
        QVERIFY(!file.isModified());
    }

    void anotherFileIsAddedAndAReviewIsStripped() {
        const WindowDriver user;
        writeFile(user.path("other.pgn"), game("Di", "1. e4 {Mine.} e5 2. Ba6 bxa6"));
        open(user, "club.pgn", game("Ann", "1. e4"));
        run(user, Command::AddFromFiles, user.path("other.pgn"));
        QVERIFY(user.waitUntil([&] { return user.document().gameIndex() == 1; }));
        const Game bare = user.document().game();
        user.press(Command::Review);
        QVERIFY(user.waitUntil([&] { return isReviewed(user.document().game()); }));
        run(user, Command::StripEngineNotes);
        QVERIFY(user.waitUntil([&] { return !isReviewed(user.document().game()); }));
        QVERIFY(user.document().game().sameTree(bare));
    }
};

ADOUBE_TEST(GatheringTest)

} // namespace adoube::test

#include "collections_test.moc"
