#include "oldbooks/book.h"
#include "reading.h"
#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

/// No move of a score may go missing, whatever its punctuation or its length.
class WholeTextTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsheetsAreRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moves");
        const auto file = [](const QString& name) {
            return QString(readFile(sourcePath("tests/data/faults/descriptive-" + name + ".csv")));
        };
        const QString spanish = "e4 e5 Nf3 Nc6 Bb5 a6";
        QTest::newRow("spaces") << file("comma-space") << spanish;
        QTest::newRow("quotes") << file("quoted") << spanish;
        QTest::newRow("one space") << file("tail-dropped") << spanish + " Ba4 Nf6";
        QTest::newRow("semicolons") << "1; P-K4; P-K4;\r\n2; \"N-KB3\" ; N-QB3;\r\n3; B-N5;;\r\n"
                                    << "e4 e5 Nf3 Nc6 Bb5";
        QTest::newRow("quotes and tabs") << "\"1\"\t\"P-K4\"\t\"P-K4\"\n\"2\"\t\"N-KB3\"\t\"N-QB3\"\n"
                                         << "e4 e5 Nf3 Nc6";
        QTest::newRow("one row") << "1, P-K4, P-K4" << "e4 e5";
    }

    void spreadsheetsAreRead() {
        QFETCH(QString, text);
        QVERIFY(countNotations(text.toStdString()).favoursDescriptive());
        const ScoreReading reading = readingOf(text);
        QTEST(mainLineOf(reading.game), "moves");
        QVERIFY(reading.doubts.empty());
        for (const NodeId id : reading.game.mainLine())
            QCOMPARE(reading.game.notes(id).after, "");
        QCOMPARE(reading.game.notes(NodeId::Root).after, "");
    }

    void aTitleMayHaveBlanksThatDoNotBreak() {
        QCOMPARE(tagOf(readingOf("GAME\u00a01.\u00a0RUY\u00a0LOPEZ\n\n1. P-K4   P-K4\n").game, "Event"),
                 "RUY LOPEZ");
    }

    void theTextPastTheLimitIsKept() {
        QString text;
        for (int move = 1; move <= 3000; ++move)
            text += QString::number(move) + (move % 2 == 1 ? ". N-KB3   N-KB3\n" : ". N-KN1   N-KN1\n");
        const ScoreReading reading = readingOf(text + "3001. P-K4   P-QB4\n3002. P-Q4   Resigns.\n");
        QCOMPARE(reading.game.mainLine().size(), 6000U);
        QCOMPARE(reading.doubts.back().kind, DoubtKind::LeftOver);
        QCOMPARE(commentAfter(reading.game, 5999), "Not read: 3001. P-K4 P-QB4 3002. P-Q4 Resigns.");
        QCOMPARE(reading.game.result(), Result::WhiteWins);
    }
};

ADOUBE_TEST(WholeTextTest)

} // namespace adoube::test

#include "whole_text_test.moc"
