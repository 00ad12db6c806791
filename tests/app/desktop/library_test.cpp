#include "driver/window_driver.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_rows.h"
#include "panels/library/indexing_bar.h"
#include "support/files.h"
#include "support/games.h"
#include "support/random_collection.h"
#include "support/test_runner.h"

#include <QHeaderView>
#include <QTableView>

namespace adoube::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static QString game(const QString& white, const QString& black, int year, const QString& moves,
                        const QString& more = {}) {
        return QString("[White \"%1\"]\n[Black \"%2\"]\n[Date \"%3.??.??\"]\n%4\n%5\n\n")
            .arg(white, black, QString::number(year), more, moves);
    }

    static void openFew(const WindowDriver& user) {
        const QString knight = "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1\"]\n";
        writeFile(user.path("few.pgn"), (game("Morphy", "Löwenthal", 1858, "1. e4 e5 2. Nf3 1-0") +
                                         game("Réti", "Morphy", 1924, "1. Nf3 e5 2. e4 Nc6 0-1") +
                                         game("Morphy", "Amateur", 1857, "1. f4 e5 1-0", knight) +
                                         game("Anderssen", "Amateur", 1851, "1. b4 1/2-1/2", knight) +
                                         game("Morphy", "Löwenthal", 1858, "1. e4 e5 2. Nf3 1-0"))
                                            .toUtf8());
        user.openFile(user.path("few.pgn"));
    }

    /// Large enough to be indexed, and in several batches.
    static QByteArray largeFile() {
        QByteArray bytes = pgnOf(randomCollection(1, 100)).repeated(60);
        return bytes + game("Last", "Man", 2000, "1. h4 *").toUtf8();
    }

    static bool rests(const WindowDriver& user) {
        return user.waitUntil([&] {
            return !user.page().workspace().listing().isBusy() &&
                   !user.page().side().study().explorer().explorer().isBusy();
        });
    }

    static QString columnOf(const WindowDriver& user, const QString& table, int column) {
        rests(user);
        const QAbstractItemModel& model = *user.find<QAbstractItemView>(table)->model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, column).data().toString();
        return cells.join(' ');
    }

    static void clickRow(const WindowDriver& user, const QString& table, int row) {
        rests(user);
        const QAbstractItemView& view = *user.find<QAbstractItemView>(table);
        user.click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
    }

private slots:
    void typingFiltersTheListBesideTheBoard() {
        const WindowDriver user;
        openFew(user);
        user.clickOn("Search");
        user.type("amateur f");
        QCOMPARE(columnOf(user, "Games", 0), "");
        user.press(Qt::Key_Backspace);
        QCOMPARE(columnOf(user, "Games", 0), "Morphy – Amateur Anderssen – Amateur");
        user.press(Qt::Key_Return);
        QCOMPARE(user.mainLine(), "f4 e5");
        user.press(Command::NextGame);
        QCOMPARE(user.mainLine(), "b4");
        QVERIFY(!user.action(Command::NextGame).isEnabled());
    }

    void theTableFiltersSortsPreviewsAndOpens() {
        const WindowDriver user;
        openFew(user);
        user.press(Command::SearchGames);
        QVERIFY(!user.action(Command::EditTags).isEnabled());
        user.clickOn("Player");
        user.type("MORPHY");
        QCOMPARE(columnOf(user, "gameTable", 0), "1 2 3 5");
        user.choose("Colour", "With White");
        user.clickOn("Years");
        user.type("1850-1858");
        QHeaderView& header = *user.find<QTableView>("gameTable")->horizontalHeader();
        user.click(*header.viewport(), {header.sectionViewportPosition(indexOf(Column::Black)) + 20, 8});
        QCOMPARE(columnOf(user, "gameTable", 0), "3 1 5");
        QCOMPARE(user.textOf("gameCount"), "3 of 5 games");
        clickRow(user, "gameTable", 1);
        user.press(Qt::Key_Left);
        QCOMPARE(user.find<BoardView>("preview")->scene().pieces,
                 boardPiecesOf(historyOf(startFen, "e4 e5").current().board()));
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Return);
        QVERIFY(user.board().isVisible());
        QCOMPARE(user.mainLine(), "f4 e5");
    }

    void theSelectionOutlastsAVisitToAnotherTab() {
        const WindowDriver user;
        openFew(user);
        user.press(Command::SearchGames);
        QCOMPARE(columnOf(user, "gameTable", 0), "1 2 3 4 5");
        clickRow(user, "gameTable", 1);
        user.press(QKeySequence("Shift+Down"));
        user.press(Command::NewTab);
        user.press(Command::PreviousTab);
        QCOMPARE(user.page().chosenGames(), (std::vector<std::size_t>{1, 2}));
    }

    void thePreviewsBoardShrinksForALongHeading() {
        const WindowDriver user;
        const QByteArray name = QByteArray("Anderssen and friends ").repeated(3);
        writeFile(user.path("long.pgn"),
                  ("[White \"" + name + "\"]\n[Black \"" + name + "\"]\n\n1. e4 e5 2. f4 *\n\n").repeated(2));
        user.openFile(user.path("long.pgn"));
        user.window().resize(800, 600);
        user.press(Command::SearchGames);
        clickRow(user, "gameTable", 1);
        const QWidget& board = *user.find("preview");
        const QWidget& step = *user.button("Next move (Right)");
        QVERIFY(board.geometry().bottom() < step.y());
        QVERIFY(board.width() < board.parentWidget()->width());
    }

    void aPositionIsFoundByAnotherOrderAndOpensThere() {
        const WindowDriver user;
        openFew(user);
        user.press(Qt::Key_End);
        const Board sought = user.document().position().board();
        user.press(Command::FindPosition);
        QCOMPARE(columnOf(user, "gameTable", 0), "1 2 5");
        clickRow(user, "gameTable", 1);
        user.click("Open the game");
        QCOMPARE(user.mainLine(), "Nf3 e5 e4 Nc6");
        QCOMPARE(user.board().scene().pieces, boardPiecesOf(sought));

        user.press(Command::ClearSearch);
        user.press(Command::SearchGames);
        user.clickOn("Material");
        user.type("QRRBBNN v QRRBBN");
        QCOMPARE(columnOf(user, "gameTable", 0), "3 4");
        user.press(Qt::Key_Escape);
        QVERIFY(user.board().isVisible());
    }

    void theListIsExportedAndCopiesAreDeleted() {
        const WindowDriver user;
        openFew(user);
        user.press(Command::SearchGames);
        user.type("reti");
        QVERIFY(rests(user));
        user.click("Export the list…");
        user.typeLine(user.path("part.pgn"));
        QTRY_COMPARE(user.textOf("gameCount"), "1 game written to “part.pgn”.");
        QCOMPARE(readFile(user.path("part.pgn")),
                 game("Réti", "Morphy", 1924, "1. Nf3 e5 2. e4 Nc6 0-1").toUtf8());

        user.press(Command::ClearSearch);
        user.click("Duplicates");
        QCOMPARE(columnOf(user, "gameTable", 0), "1 5");
        user.clickOn("deleteCopies");
        QCOMPARE(columnOf(user, "gameTable", 0), "1 2 3 4");
        QCOMPARE(user.document().file().games.size(), 4U);
        user.press(Qt::Key_Escape);
        user.press(Command::Undo);
        QCOMPARE(user.document().file().games.size(), 5U);
    }

    void duplicatesSayWhichCopyHasNotes() {
        const WindowDriver user;
        writeFile(user.path("two.pgn"), (game("Ann", "Bob", 2020, "1. e4 e5 1-0") +
                                         game("Ann", "Bob", 2020, "1. e4 {Best.} e5 $1 (1... c5) 1-0"))
                                            .toUtf8());
        user.openFile(user.path("two.pgn"));
        user.press(Command::SearchGames);
        user.click("Duplicates");
        QCOMPARE(columnOf(user, "gameTable", GameRows::notesColumn).trimmed(), "2 notes · 1 variation");
        QVERIFY(!user.find<QTableView>("gameTable")->isColumnHidden(GameRows::notesColumn));
    }

    void theExplorerFollowsTheBoardAndTheFilter() {
        const WindowDriver user;
        openFew(user);
        user.chooseTab("panels", "Explorer");
        QCOMPARE(columnOf(user, "continuations", 0), "e4 Nf3");
        QCOMPARE(columnOf(user, "continuations", 1), "2 1");
        user.choose("Odds", "Queen's knight");
        QCOMPARE(columnOf(user, "continuations", 0), "b4 f4");
        user.click("Only Morphy");
        QCOMPARE(columnOf(user, "continuations", 0), "f4");
        user.press(Command::ClearSearch);
        clickRow(user, "continuations", 0);
        QCOMPARE(columnOf(user, "continuations", 0), "e5");
        user.click("2 games");
        clickRow(user, "Games that reached this position", 1);
        QCOMPARE(user.document().gameIndex(), 4U);
        QCOMPARE(user.fen(), fenOf(historyOf(startFen, "e4").current()));
    }

    void aLinePlayedInTheExplorerIsAnEdit() {
        const WindowDriver user;
        openFew(user);
        user.chooseTab("panels", "Explorer");
        QCOMPARE(columnOf(user, "continuations", 0), "e4 Nf3");
        const std::size_t known = user.document().game().children(NodeId::Root).size();
        clickRow(user, "continuations", 1);
        QVERIFY(user.window().isWindowModified());
        user.press(Command::NextGame);
        user.press(Command::PreviousGame);
        QCOMPARE(user.document().game().children(NodeId::Root).size(), known + 1);
    }

    void aReferenceFileIsRememberedAndAnotherOpenFileServesToo() {
        WindowDriver user;
        openFew(user);
        writeFile(user.path("other.pgn"), "1. c4 *\n\n1. c4 e5 *\n");
        user.press(Command::AnalysisBoard);
        user.press(Command::Explore);
        user.choose("Source", "few.pgn");
        QCOMPARE(columnOf(user, "continuations", 0), "e4 Nf3");
        user.choose("Source", "Choose a reference");
        user.typeLine(user.path("other.pgn"));
        QVERIFY(user.waitUntil([&] { return user.button("2 games") != nullptr; }));
        user.relaunch();
        user.press(Command::Explore);
        user.click("2 games");
        clickRow(user, "Games that reached this position", 1);
        QCOMPARE(user.window().context().tabs.count(), 2);
        QCOMPARE(user.mainLine(), "c4 e5");
    }

    void aLargeFileIsEditedRecoveredAndSaved() {
        WindowDriver user;
        const QByteArray bytes = largeFile();
        writeFile(user.path("large.pgn"), bytes);
        user.openFile(user.path("large.pgn"));
        QVERIFY(user.document().file().games.isStored());
        QCOMPARE(user.find<QTableView>("Games")->model()->rowCount(), 6001);
        user.clickOn("Search");
        user.type("last man");
        clickRow(user, "Games", 0);
        user.document().step(1);
        user.dragMoves("h5");
        user.relaunch();
        user.goTo("Home");
        user.click("Recover unsaved edits");
        QTRY_COMPARE(user.document().file().games.size(), 6001U);
        user.press(Command::Save);
        QVERIFY(user.waitUntil([&] { return !user.document().isModified(); }));
        const QByteArray saved = readFile(user.path("large.pgn"));
        QVERIFY(saved.startsWith(bytes.first(bytes.lastIndexOf("[White"))) &&
                saved.endsWith("1. h4 h5 *\n\n"));
    }

    void theFirstGamesCanBeEditedAndSavedBeforeTheRestHaveCome() {
        const WindowDriver user;
        writeFile(user.path("large.pgn"), largeFile());
        Workspace& workspace = user.page().workspace();
        std::size_t shown = 0;
        connect(&workspace.loader(), &FileLoader::phaseChanged, this, [&] {
            if (workspace.loader().phase() != FileLoader::Phase::Previewing)
                return;
            shown = user.document().file().games.size();
            user.action(Command::DeleteGame).trigger();
            user.action(Command::Save).trigger();
        });
        user.openFile(user.path("large.pgn"));
        QVERIFY(user.waitUntil([&] { return !workspace.isSaving(); }));
        QVERIFY(shown > 0 && shown < 6001);
        QCOMPARE(readFile(user.path("large.pgn")).count("[White "), 6000);
    }

    void aSaveThatFollowsASaveAsGoesToTheNewName() {
        const WindowDriver user;
        openFew(user);
        const QByteArray original = readFile(user.path("few.pgn"));
        user.page().workspace().save(user.path("copy.pgn"), Overwrite::Always, {}, [](const auto&) {});
        user.action(Command::DeleteGame).trigger();
        user.action(Command::Save).trigger();
        QVERIFY(user.waitUntil([&] { return !user.page().workspace().isSaving(); }));
        QCOMPARE(readFile(user.path("few.pgn")), original);
        QCOMPARE(readFile(user.path("copy.pgn")).count("[White "), 4);
    }

    void aCancelKeepsTheFirstGamesButNeverSavesThemOverTheFile() {
        const WindowDriver user;
        writeFile(user.path("large.pgn"), largeFile());
        std::optional<FileError> refusal;
        FileLoader& loader = user.page().workspace().loader();
        connect(&loader, &FileLoader::phaseChanged, this, [&] {
            if (loader.phase() != FileLoader::Phase::Previewing)
                return;
            user.page().workspace().save(user.path("copy.pgn"), Overwrite::Always, {},
                                         [&](const auto& error) { refusal = error; });
            user.page().side().findChild<IndexingBar*>()->findChild<QAbstractButton*>()->click();
        });
        user.openFile(user.path("large.pgn"));
        QVERIFY(user.notice().startsWith("Only the first "));
        QVERIFY(!user.document().file().savesInPlace && refusal && !QFileInfo::exists(user.path("copy.pgn")));
    }

    void aFileRewrittenMeanwhileIsIndexedAgain() {
        const WindowDriver user;
        writeFile(user.path("large.pgn"), largeFile());
        user.openFile(user.path("large.pgn"));
        writeFile(user.path("large.pgn"), "1. a4 *\n\n1. b4 *\n\n" + largeFile());
        user.press(Command::NextGame);
        QTRY_COMPARE(user.document().file().games.size(), 6003U);
        QCOMPARE(user.mainLine(), "b4");
    }
};

ADOUBE_TEST(LibraryTest)

} // namespace adoube::test

#include "library_test.moc"
