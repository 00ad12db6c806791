#include "shown_board.h"
#include "support/test_runner.h"

namespace adoube::test {

class PromotionTest : public QObject {
    Q_OBJECT

    using enum Square;

private slots:
    void stacksFourPiecesOnTheFile_data() {
        QTest::addColumn<Square>("picked");
        QTest::addColumn<QStringList>("requested");
        QTest::newRow("queen") << D8 << QStringList{"e7d8q"};
        QTest::newRow("knight") << D7 << QStringList{"e7d8n"};
        QTest::newRow("rook") << D6 << QStringList{"e7d8r"};
        QTest::newRow("bishop") << D5 << QStringList{"e7d8b"};
        QTest::newRow("elsewhere") << D4 << QStringList();
    }

    void stacksFourPiecesOnTheFile() {
        QFETCH(Square, picked);
        ShownBoard board(promotionFen);
        board.drag(E7, D8);
        QVERIFY(board.requested.isEmpty());
        QVERIFY(board.centerColor(G4).lightness() < board.bareColor(G4).lightness());
        board.click(picked);
        QTEST(board.requested, "requested");
        QCOMPARE(board.centerColor(G4), board.bareColor(G4));
    }

    void stacksUpwardsForBlack() {
        ShownBoard board(promotionFen);
        board.play("Ka2");
        board.click(E2);
        board.click(E1);
        board.click(E3);
        QCOMPARE(board.requested, QStringList{"e2e1r"});
    }

    void takesKeys() {
        ShownBoard board(promotionFen);
        board.accepting = false;
        board.drag(E7, E8);
        board.type({Qt::Key_Escape, Qt::Key_Return});
        board.drag(E7, E8);
        board.type({Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        board.drag(E7, E8);
        board.type({Qt::Key_N});
        QCOMPARE(board.requested, QStringList({"e7e8r", "e7e8n"}));
    }

    void canAlwaysQueen() {
        ShownBoard board(promotionFen);
        board.restyle([](BoardStyle& style) { style.alwaysQueen = true; });
        board.drag(E7, E8);
        QCOMPARE(board.requested, QStringList{"e7e8q"});
    }

    void closesWhenTheMoveIsGone() {
        ShownBoard board(promotionFen);
        board.drag(E7, E8);
        board.play("Ka2");
        QVERIFY(!board.view.frame().picker);
    }
};

ADOUBE_TEST(PromotionTest)

} // namespace adoube::test

#include "promotion_test.moc"
