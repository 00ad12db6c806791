#include "driver/window_driver.h"
#include "moves/moves_view.h"
#include "panels/printed/printed_text_view.h"
#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

class OldBooksTest : public QObject {
    Q_OBJECT

    static PrintedTextView& textOf(const WindowDriver& user) {
        return *user.find<PrintedTextView>("The book's text");
    }

    static void clickOption(const WindowDriver& user, const QString& san) {
        for (const QAbstractButton* button : user.front().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().endsWith(" · " + san)) {
                user.click(button->text());
                return;
            }
        }
        QFAIL(qPrintable(san + " is not offered"));
    }

private slots:
    void aPastedScoreIsLinkedToTheBoard() {
        const WindowDriver user;
        user.paste("1. King’s pawn two.\t1. King’s pawn two.\r\n"
                   "2. King’s bishop to queen’s bishop’s 4th.\t2. Queen’s pawn one.\r\n");
        QCOMPARE(user.mainLine(), "e4 e5 Bc4 d6");
        PrintedTextView& text = textOf(user);
        user.click(*text.viewport(), text.phraseRect(2).center());
        QCOMPARE(user.document().cursor(), user.document().game().mainLine()[2]);
        user.press(Qt::Key_Right);
        QVERIFY(text.extraSelections().front().cursor.selectedText().startsWith("Queen’s pawn one"));

        user.click("Book text");
        QVERIFY(user.page().side().moves().isVisible() && !text.isVisible());
    }

    void aDoubtIsSettledByAClickAndCanBeUndone() {
        const WindowDriver user;
        user.paste("1. P-K4 P-K4 2. Kt-B3 P-Q3 3. P-Q4");
        QCOMPARE(user.textOf("doubtCount"), "Unclear move 1 of 1 · Line 1");
        const bool assumedKingsSide = user.mainLine().contains("Nf3");
        user.click("Show");
        QVERIFY(user.textOf("doubt").contains("Kt-B3"));
        clickOption(user, assumedKingsSide ? "Nc3" : "Nf3");
        QCOMPARE(user.mainLine(), assumedKingsSide ? "e4 e5 Nc3 d6 d4" : "e4 e5 Nf3 d6 d4");
        QCOMPARE(user.textOf("doubtCount"), "Unclear move 1 of 1 · Settled");
        QCOMPARE(user.page().side().study().problemCount(), 0);
        user.press(Command::Undo);
        QCOMPARE(user.page().side().study().problemCount(), 1);
    }

    void aMisprintIsRepairedAndSavedAsPgnBesideTheBook() {
        const WindowDriver user;
        const QByteArray page = "1. P-K4 P-K4\n2. K-KB3 Kt-QB3\n3. B-Kt5 P-QR3\n4. BxKt QPxB\n5. KtxP Q-Q5\n";
        writeFile(user.path("page.txt"), page);
        user.openFile(user.path("page.txt"));
        user.press(Command::NextDoubt);
        QCOMPARE(user.textOf("doubtCount"), "Unclear move 1 of 1 · Line 2");
        clickOption(user, "Nf3");
        user.press(Command::Save);
        user.typeLine(user.path("game.pgn"));
        QVERIFY(user.waitUntil([&] { return !user.document().isModified(); }));
        QVERIFY(readFile(user.path("game.pgn")).contains("1. e4 e5 2. Nf3 Nc6 3. Bb5"));
        QCOMPARE(readFile(user.path("page.txt")), page);
    }

    void aWholeBookOpensAsItsGames() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const WindowDriver user;
        user.openFile(referencePath("books/chess-fundamentals.txt"));
        QVERIFY(user.document().file().games.size() >= 14);
        const QString first = textOf(user).toPlainText();
        user.press(Command::NextGame);
        QVERIFY(textOf(user).toPlainText() != first);
    }
};

ADOUBE_TEST(OldBooksTest)

} // namespace adoube::test

#include "old_books_test.moc"
