#include "driver/window_driver.h"
#include "panels/output/pagination.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QClipboard>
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
        QCOMPARE(clipboard.image().size(), QSize(1024, 1024));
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
