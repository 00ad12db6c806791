#include "game/game_date.h"
#include "support/test_runner.h"

namespace adoube::test {

class GameDateTest : public QObject {
    Q_OBJECT

private slots:
    void usualSpellingsAreRead() {
        for (const char* text :
             {"2024.03.09", "2024-3-9", "2024/03/09", "9.3.2024", "09. 03. 2024", "20240309",
              "2024-03-09T14:39:21Z", "Sat Mar 09 2024 14:39:21 GMT+0100", "Sat Mar 9 14:39:21 +0100 2024",
              "March 9th, 2024", "9. März 2024", "9 de marzo de 2024", "09-Mar-2024"}) {
            const auto date = parseExactDate(text);
            QVERIFY2(date && toText(*date) == "2024.03.09", text);
        }
        QCOMPARE(toText(*parseExactDate("3/19/2024, 2:39:21 PM")), "2024.03.19");
        QCOMPARE(toText(*parseExactDate("19/3/2024")), "2024.03.19");
    }

    void unknownPartsStayUnknown() {
        QCOMPARE(toText(*parseExactDate("1858")), "1858.??.??");
        QCOMPARE(toText(*parseExactDate("November 1858")), "1858.11.??");
        for (const char* text : {"1858.11.??", "????.??.??", "????.02.29"})
            QCOMPARE(toText(*parseExactDate(text)), text);
    }

    void aDoubtfulDateIsRefusedButGivesItsYear_data() {
        QTest::addColumn<DateError>("error");
        QTest::addColumn<QString>("searched");
        QTest::newRow("3/9/2024") << DateError::Ambiguous << "2024.??.??";
        QTest::newRow("2023.02.29") << DateError::NoSuchDay << "2023.??.??";
        QTest::newRow("about 1858") << DateError::Malformed << "1858.??.??";
        QTest::newRow("9 maaliskuuta 2024") << DateError::Malformed << "2024.??.??";
        QTest::newRow("1858-1859") << DateError::Malformed << "1858.??.??";
        QTest::newRow("09.03.24") << DateError::Malformed << "????.??.??";
        QTest::newRow("yesterday") << DateError::Malformed << "????.??.??";
    }

    void aDoubtfulDateIsRefusedButGivesItsYear() {
        const auto date = parseExactDate(QTest::currentDataTag());
        QVERIFY(!date);
        QTEST(date.error(), "error");
        QTEST(QString::fromStdString(toText(parseGameDate(QTest::currentDataTag()))), "searched");
    }
};

ADOUBE_TEST(GameDateTest)

} // namespace adoube::test

#include "game_date_test.moc"
