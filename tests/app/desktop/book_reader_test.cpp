#include "book/book.h"
#include "drawing/scenes.h"
#include "driver/window_driver.h"
#include "notation/fen.h"
#include "panels/book/book_view.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace adoube::test {

class BookReaderTest : public QObject {
    Q_OBJECT

    static QByteArray filler(int paragraphs) {
        return (QByteArray("The student should go slowly here, and set up each position on a board\n")
                    .repeated(6) +
                '\n')
            .repeated(paragraphs);
    }

    static QByteArray book() {
        return "CONTENTS\n\nTHE OPENING          1\n\nTHE ENDING           9\n\n"
               "CHAPTER I\n\nTHE OPENING\n\nGAME 1\n\nWhite: Ann. Black: Bob.\n\n"
               "    1. P-K4       P-K4\n    2. Kt-KB3     P-Q3\n\n"
               "A <b>timid</b> move, and _not_ the best. Better is 2. ... Kt-QB3; 3. B-Kt5, as {12}\nwe "
               "shall see in the next chapter.\n\n"
               "    3. P-Q4       B-Kt5\n    4. PxP        BxKt\n    5. QxB        PxP\n\nWhite wins.\n\n" +
               filler(80) +
               "CHAPTER II\n\nTHE ENDING\n\nEXAMPLE 1.\n\n[Illustration]\n\n"
               "White to move mates at once, since the pawns shut their own king in: 1. R-R8 mate.\n\n" +
               filler(10) + "EXAMPLE 2.--Here ends the zugzwang.\n";
    }

    static QTextBrowser& text(const WindowDriver& user) { return *user.find<QTextBrowser>("bookText"); }

    static bool waitForBook(const WindowDriver& user) {
        return WindowDriver::waitUntil([&] { return user.textOf("bookCaption").startsWith("Click a move"); });
    }

    static void read(const WindowDriver& user, const QByteArray& bytes = book()) {
        writeFile(user.path("primer.txt"), bytes);
        user.goTo("Games");
        WindowDriver::waitUntil([&] { return user.button("Read a book…"); });
        user.click("Read a book…");
        user.typeLine(user.path("primer.txt"));
    }

    static void clickWords(const WindowDriver& user, const QString& words) {
        QTextBrowser& view = text(user);
        QTextCursor cursor = view.document()->find(words);
        QVERIFY2(!cursor.isNull(), qPrintable(words));
        cursor.setPosition(cursor.selectionStart() + 1);
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + view.cursorRect(cursor).top() -
                                           100);
        WindowDriver::click(*view.viewport(), view.cursorRect(cursor).center());
        user.settle();
    }

    static bool boardShows(const WindowDriver& user, const char* fen) {
        return user.board().scene().pieces == sceneOf(parseSetup(fen)->board).pieces;
    }

private slots:
    void aClickOnAnyMoveShowsIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << book();
        QTest::newRow("from Windows") << "\xEF\xBB\xBF" + book().replace("\n", "\r\n");
    }

    void aClickOnAnyMoveShowsIt() {
        QFETCH(QByteArray, bytes);
        const WindowDriver user;
        read(user, bytes);
        QVERIFY(waitForBook(user));
        QVERIFY2(text(user).toPlainText().contains(
                     "A <b>timid</b> move, and not the best. Better is 2. ... Kt-QB3; 3. B-Kt5, as we shall"),
                 qPrintable(text(user).toPlainText().left(400)));
        clickWords(user, "Kt-QB3");
        QVERIFY(boardShows(user, "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"));
        user.press(Command::Next);
        QVERIFY(user.textOf("bookCaption").simplified().startsWith("3. Bb5"));

        user.click("Algebraic");
        QVERIFY(text(user).toPlainText().contains("Better is 2. ... Nc6; 3. Bb5, as"));
        clickWords(user, "Bxf3");
        user.click("Study the game");
        QCOMPARE(user.mainLine(), "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5");
        QVERIFY(user.document().cursor() == user.document().game().mainLine()[7]);
    }

    void theContentsAndASearchLeadThroughTheBookAndThePlaceIsKept() {
        WindowDriver user;
        read(user);
        QVERIFY(waitForBook(user));
        if (user.find<QListWidget>("Contents") == nullptr)
            user.click("Contents");
        auto* contents = user.find<QListWidget>("Contents");
        QStringList entries;
        for (int row = 0; row < contents->count(); ++row)
            entries << contents->item(row)->text();
        QCOMPARE(entries, (QStringList{"Chapter I: The Opening", "Game 1", "Chapter II: The Ending",
                                       "Example 1", "Example 2"}));
        WindowDriver::click(*contents->viewport(), contents->visualItemRect(contents->item(2)).center());
        QVERIFY(text(user).toPlainText().contains("EXAMPLE 1") &&
                !text(user).toPlainText().contains("timid"));

        user.press(Command::SearchGames);
        user.type("kt - qb3");
        QCOMPARE(user.textOf("matches"), "1 of 1");
        QCOMPARE(text(user).extraSelections().value(0).cursor.selectedText(), "Kt-QB3");
        clickWords(user, "Read on");
        QVERIFY(user.window().close());
        user.relaunchUntouched();
        QVERIFY(waitForBook(user));
        QVERIFY(text(user).toPlainText().contains("EXAMPLE 1"));
    }

    void aBookInAHiddenTabKeepsItsPlace() {
        WindowDriver user;
        read(user);
        QVERIFY(waitForBook(user));
        const auto top = [&] { return user.find<BookView>("bookText")->topBlock(); };
        user.find<BookView>("bookText")->scrollToBlock(21);
        QCOMPARE(top(), 21U);
        const int tab = user.tabs().currentIndex();
        user.press(Command::NewTab);
        QVERIFY(user.window().close());
        user.relaunchUntouched();
        QVERIFY(user.waitUntil(
            [&] { return !user.tabs().widget(tab)->findChild<BookView*>()->document()->isEmpty(); }));
        user.tabs().setCurrentIndex(tab);
        user.settle();
        QCOMPARE(top(), 21U);
    }

    void modernMovesKeepTheFullStopOfASentence() {
        const WindowDriver user;
        read(user,
             "GAME 1\n\nThe game began 1 P - K 4, P - K B 4; 2 Q - R 5 ch. P - Kt 3; 3 Q - Q 1. Then came "
             "3... P x P; 4 Kt - Q B 3.\n\n" +
                 filler(2));
        QVERIFY(waitForBook(user));
        user.click("Algebraic");
        const QString shown = text(user).toPlainText();
        QVERIFY2(shown.contains("2 Qh5+ g6; 3 Qd1. Then came 3... fxe4; 4 Nc3.\n"),
                 qPrintable(shown.left(200)));
    }

    void aMissingPictureIsSetUpAndThenTrainedAndExported() {
        WindowDriver user;
        read(user);
        QVERIFY(waitForBook(user));
        clickWords(user, "Read on");
        clickWords(user, "The picture is missing");
        const QString beside = user.find<QPlainTextEdit>("textBeside")->toPlainText();
        QVERIFY(beside.startsWith("White to move mates at once"));
        QVERIFY(user.front().width() <= user.window().width());
        user.clickOn("fen");
        user.press(QKeySequence::SelectAll);
        user.type("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        user.click("Use this position");
        QVERIFY(user.waitUntil([&] { return user.textOf("bookCaption").startsWith("White to move"); }));
        clickWords(user, "R-R8");
        QVERIFY(boardShows(user, "R5k1/5ppp/8/8/8/8/8/4K3"));

        QVERIFY(user.window().close());
        user.relaunchUntouched();
        QVERIFY(waitForBook(user));
        Page& reader = user.tabs().current();
        user.action(Command::SavePdf).trigger();
        user.settle();
        user.typeLine(user.path("primer.pdf"));
        QVERIFY(user.waitUntil([&] { return user.notice().contains("primer.pdf"); }));
        const QByteArray printed = runProgram("pdftotext", {"-raw", user.path("primer.pdf"), "-"}).output;
        QVERIFY(printed.contains("<b>timid</b>") && printed.contains("zugzwang") && !printed.contains("6k1"));
        user.press(Command::SaveAs);
        user.typeLine(user.path("primer.pgn"));
        QTRY_VERIFY(QFileInfo::exists(user.path("primer.pgn")));
        QVERIFY(readFile(user.path("primer.pgn")).contains("Ra8#"));
        QVERIFY(readFile(user.path("primer.pgn")).contains("Nc6"));
        QCOMPARE(readFile(user.path("primer.txt")), book());

        user.tabs().setCurrentWidget(&reader);
        user.click("Train its 1 problem");
        QCOMPARE(user.fen(), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        QVERIFY(user.page().workspace().exercise() != nullptr);
    }

    void theLinksOfARealBookAreOnItsMovesAndDiagrams() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const QRegularExpression beginsAsMove(R"(^[_(]?([KQRBNPO0]|castles|kt|the same))",
                                              QRegularExpression::CaseInsensitiveOption);
        for (const QString name : {"chess-strategy.txt", "chess-and-checkers.txt"}) {
            const auto real = readBook(referencePath("books/" + name), {}, {});
            QVERIFY(real && real->moves.size() > 100);
            std::size_t done = 0;
            for (const BookMove& move : real->moves) {
                const QString printed = QString::fromUtf8(move.span.of(real->text));
                QVERIFY2(move.span.begin >= done && printed.contains(beginsAsMove), qPrintable(printed));
                done = move.span.end;
            }
            const auto placed = std::ranges::count_if(
                real->diagrams, [](const BookDiagram& diagram) { return diagram.at.has_value(); });
            QVERIFY2(placed * 4 > std::ssize(real->diagrams) * 3, qPrintable(QString::number(placed)));
        }
    }

    void otherFilesAreRefusedByName() {
        const WindowDriver user;
        read(user, "1. e4 e5 2. Nf3 *\n");
        QVERIFY(user.waitUntil(
            [&] { return user.notice().endsWith("primer.txt” is not a book in descriptive notation."); }));
    }
};

ADOUBE_TEST(BookReaderTest)

} // namespace adoube::test

#include "book_reader_test.moc"
