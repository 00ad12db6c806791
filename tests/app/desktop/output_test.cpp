#include "driver/window_driver.h"
#include "output/pagination.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace adoube::test {

class OutputTest : public QObject {
    Q_OBJECT

    /// By the letter that the File menu underlines.
    static void chooseFromFileMenu(const WindowDriver& user, Qt::Key letter) {
        QMenuBar& bar = *user.window().menuBar();
        WindowDriver::click(bar, bar.actionGeometry(bar.actions().first()).center());
        QTest::keyClick(QApplication::activePopupWidget(), letter);
        user.type({});
    }

    /// Returns the notice that ends it.
    static QString exportAs(const WindowDriver& user, Qt::Key letter, const QString& path) {
        user.page().notices().withdraw(Notice::Topic::Output);
        chooseFromFileMenu(user, letter);
        user.typeLine(path);
        WindowDriver::waitUntil([&] { return !user.notice().isEmpty(); });
        return user.notice();
    }

    static QStringList pagesOf(const QString& pdf) {
        QString text = QString::fromUtf8(runProgram("pdftotext", {"-raw", pdf, "-"}).output);
        QStringList pages = text.remove(QChar(0x2060)).split('\f', Qt::SkipEmptyParts);
        for (QString& page : pages)
            page = page.simplified();
        return pages;
    }

    static QStringList printedPages(const WindowDriver& user, const QByteArray& pgn) {
        writeFile(user.path("game.pgn"), pgn);
        user.openFile(user.path("game.pgn"));
        exportAs(user, Qt::Key_F, user.path("book"));
        return pagesOf(user.path("book.pdf"));
    }

    QTemporaryDir noPrinters_;

private slots:
    void initTestCase() { qputenv("CUPS_SERVER", noPrinters_.filePath("absent").toUtf8()); }

    void theGameThePositionAndTheDiagramAreCopied() {
        const WindowDriver user;
        const QClipboard& clipboard = *QGuiApplication::clipboard();
        user.goTo("Home");
        QVERIFY(!user.action(Command::CopyPgn).isEnabled());
        user.goTo("Board");
        user.dragMoves("e4 c5");
        user.press(Command::Previous);
        user.press(Command::CopyPgn);
        QVERIFY(clipboard.text().contains("1. e4 c5 *"));
        user.press(Command::CopyFen);
        QCOMPARE(clipboard.text(), user.fen());
        user.press(Command::CopyDiagram);
        QCOMPARE(clipboard.image().size(), QSize(1088, 1024));
        QVERIFY(QSvgRenderer(clipboard.mimeData()->data("image/svg+xml")).isValid());
    }

    void theSuffixChoosesTheDiagramsFormat() {
        const WindowDriver user;
        user.press(Command::Flip);
        QCOMPARE(exportAs(user, Qt::Key_D, user.path("board")), "“board.png” has been saved.");
        const QImage image(user.path("board.png"), "PNG");
        // Flipped, a white pawn stands on the second row from the top.
        QVERIFY(image.pixelColor(64, 128 + 90).lightness() > 200);
        QVERIFY(image.pixelColor(64, 768 + 90).lightness() < 90);

        exportAs(user, Qt::Key_D, user.path("board.SVG"));
        const QByteArray svg = readFile(user.path("board.SVG"));
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(!svg.contains("<image"));
        QVERIFY(exportAs(user, Qt::Key_D, user.path("board.jpg")).contains("must end in .png or .svg"));
        QVERIFY(!QFile::exists(user.path("board.jpg")));
    }

    void aFailureIsANotice() {
        const WindowDriver user;
        user.dragMoves("e4");
        const QString notice = exportAs(user, Qt::Key_F, user.path("absent/game.pdf"));
        QVERIFY2(notice.contains("game.pdf") && !notice.contains("has been saved"), qPrintable(notice));
    }

    void aGameIsSetAsInABook() {
        const WindowDriver user;
        const QStringList pages = printedPages(user, R"([White "<b>Morphy</b> & Co"] [Black "Amateur"]
            [Site "New Orleans"] [Date "1858.??.??"] [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"]
            1. e4 e5 2. Nf3 $201 Nc6 3. Bc4 {Eyes <i>f7</i>.} (3. d4 {Or at once} exd4 {[#]} 4. c3) Bc5 4. O-O 1-0)");
        QCOMPARE(pages.size(), 1);
        for (const char* expected :
             {"<b>Morphy</b> & Co – Amateur", "New Orleans, 1858", "White gives the queen's knight",
              "White to move", "1.e4 e5 2.Nf3 ", "After 2.Nf3", "2…Nc6 3.Bc4", "Eyes <i>f7</i>.",
              "3.d4 Or at once 3…exd4", "Analysis, after 3…exd4", "3…Bc5 4.O-O 1–0", "nal position"})
            QVERIFY2(pages.first().contains(expected),
                     qPrintable(QString(expected) + " in " + pages.first()));
        QVERIFY(!pages.first().contains("$201") && !pages.first().contains("[#]"));
        QVERIFY(!readFile(user.path("book.pdf")).contains("/Subtype /Image"));
    }

    void aLongGameLosesNothingBetweenPages() {
        constexpr int rounds = 60;
        QString pgn = "[Title \"Marathon\"]\n\n";
        for (int round = 0; round < rounds; ++round)
            pgn += QString("Nf3 Nf6 Ng1 Ng8 {Note%1 %2} ").arg(round).arg(QString("word ").repeated(round));
        const WindowDriver user;
        const QStringList pages = printedPages(user, pgn.toUtf8() + '*');
        QVERIFY(pages.size() > 3);
        for (int page = 0; page < pages.size(); ++page)
            QVERIFY(pages[page].contains("Marathon") &&
                    pages[page].split(' ').contains(QString::number(page + 1)));
        const QString text = pages.join(' ');
        qsizetype place = 0;
        for (int round = 0; round < rounds; ++round) {
            place = text.indexOf(QString("Note%1 ").arg(round), place);
            QVERIFY(place >= 0);
        }
        QCOMPARE(text.count("word"), rounds * (rounds - 1) / 2);
        QVERIFY(text.count("After ") > 5 && text.count("After ") < rounds / 3);
    }

    void aSixPuzzleHandoutIsMadeOfBuiltInPuzzles() {
        const WindowDriver user;
        user.goTo("Train");
        user.click("Print a worksheet…");
        QVERIFY(user.waitUntil([&] { return user.button("Other puzzles"); }));
        user.clickOn("Title");
        user.press(QKeySequence::SelectAll);
        user.type("<b>Club</b> night");
        user.choose("Theme", "Mate in 1");
        user.click("Save as PDF…");
        user.typeLine(user.path("handout"));
        QVERIFY(user.waitUntil([&] { return user.notice().contains("handout.pdf"); }));
        const QStringList pages = pagesOf(user.path("handout.pdf"));
        QCOMPARE(pages.size(), 2);
        QVERIFY2(pages[0].contains("<b>Club</b> night") && pages[0].count(" to move") == 6 &&
                     !pages[0].contains('#'),
                 qPrintable(pages[0]));
        QVERIFY2(pages[1].contains("Solutions") && pages[1].count("No. ") == 6 && pages[1].count('#') == 6,
                 qPrintable(pages[1]));
    }

    void selectedGamesMakeAWorksheetOrABooklet() {
        const WindowDriver user;
        QByteArray pgn =
            "[White \"Legal\"]\n\n1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {[#]} 5. Nxe5 {Secret.} Bxd1 *\n\n";
        for (int number = 2; number <= 6; ++number)
            pgn += "[White \"Pupil" + QByteArray::number(number) +
                   "\"]\n[FEN \"r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1\"]\n\n1... Ra1# 0-1\n\n";
        writeFile(user.path("lesson.pgn"), pgn);
        user.openFile(user.path("lesson.pgn"));
        user.press(Command::SearchGames);
        user.press(Qt::Key_Down);
        user.press(QKeySequence::SelectAll);
        const auto saved = [&](const QString& name) {
            user.typeLine(user.path(name));
            WindowDriver::waitUntil([&] { return user.textOf("gameCount").contains(name); });
            return pagesOf(user.path(name));
        };
        chooseFromFileMenu(user, Qt::Key_K);
        QVERIFY(user.waitUntil([&] { return user.button("4"); }));
        user.click("4");
        user.click("Save as PDF…");
        const QStringList sheet = saved("sheet.pdf");
        QCOMPARE(sheet.size(), 3);
        QVERIFY(sheet[0].contains("1. White to move") && sheet[0].contains("4. Black to move") &&
                sheet[1].count(" to move") == 2);
        QVERIFY(!sheet[0].contains("Legal") && !sheet[0].contains("Secret"));
        QVERIFY2(sheet[2].contains("5.Nxe5 Secret.") && sheet[2].count("Ra1#") == 5, qPrintable(sheet[2]));

        chooseFromFileMenu(user, Qt::Key_F);
        const QString booklet = saved("booklet.pdf").join(' ');
        QVERIFY2(booklet.contains("1. Legal") && booklet.contains("6. Pupil6") && booklet.count("Ra1#") >= 5,
                 qPrintable(booklet));
    }

    void aGameIsSharedAsAnAnimationAPageAndCleanText() {
        const WindowDriver user;
        user.paste("[White \"</title><script>x\"]\n[WhiteClock \"1\"]\n\n1. e4 {<img src=x> [%clk 0:01:00]} "
                   "e5 (1... c5) 2. Nf3 *");
        QVERIFY(user.waitUntil([&] { return user.mainLine() == "e4 e5 Nf3"; }));
        exportAs(user, Qt::Key_G, user.path("game"));
        QCOMPARE(QImageReader(user.path("game.gif")).imageCount(), 4);
        exportAs(user, Qt::Key_W, user.path("game"));
        const QByteArray page = readFile(user.path("game.html"));
        QVERIFY(page.contains("&lt;img src=x&gt;") && page.contains("&lt;/title&gt;&lt;script&gt;x") &&
                page.contains("c5</button>"));
        QVERIFY(page.count("<script>") == 1 && !page.contains("<img") && !page.contains("=\"http"));

        user.click("Share or print");
        QTest::mouseClick(QApplication::activePopupWidget(), Qt::LeftButton, {}, {30, 15});
        const QString clean = QGuiApplication::clipboard()->text();
        QVERIFY2(clean.contains("<img src=x>") && clean.contains("c5") && !clean.contains("clk") &&
                     !clean.contains("WhiteClock"),
                 qPrintable(clean));
    }

    void balancingTheLastPageKeepsAHeadingWithItsText() {
        const auto pages = paginate({{.height = 10, .isHeading = true}, {.height = 10}}, {2, 100, 100});
        QCOMPARE(pages.front().front().column, pages.front().back().column);
    }

    void textFillsTheColumnThatADiagramCannot() {
        const auto pages = paginate({{60}, {50, 0, true}, {30}, {30}, {500}, {10}, {10}}, {2, 100, 100});
        QStringList places;
        for (const PagePlan& page : pages) {
            for (const BlockPlacement& place : page)
                places << QString("%1:%2@%3").arg(place.block).arg(place.column).arg(place.top);
        }
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(places.join(' '), "0:0@0 2:0@60 1:1@0 3:1@50 4:0@0 5:1@0 6:1@10");
    }

    void tagsBecomeNeitherFoldersNorMarkupInThePrintDialog() {
        const WindowDriver user;
        user.openFile(sourcePath("tests/data/faults/markup.pgn"));
        user.press(Command::Print);
        const QString name = user.window().findChild<QPrintDialog*>()->printer()->docName();
        QVERIFY2(name.contains("Wh&ite") && !name.contains('/') && !name.contains('<'), qPrintable(name));
    }

    void thePrintDialogPrintsToAFile() {
        const WindowDriver user;
        user.dragMoves("d4 f5");
        user.press(Command::Print);
        auto* name = user.find<QLineEdit>("filename");
        if (!name)
            QSKIP("The platform has a print dialog of its own.");
        WindowDriver::click(*name, {10, 10});
        user.press(QKeySequence::SelectAll);
        user.type(user.path("printed.pdf"));
        user.click("Print");
        QVERIFY(user.waitUntil([&] { return !user.notice().isEmpty(); }));
        QVERIFY(pagesOf(user.path("printed.pdf")).value(0).contains("1.d4 f5"));
    }
};

ADOUBE_TEST(OutputTest)

} // namespace adoube::test

#include "output_test.moc"
