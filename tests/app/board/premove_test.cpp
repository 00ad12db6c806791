#include "shown_board.h"
#include "support/test_runner.h"

namespace adoube::test {

class PremoveTest : public QObject {
    Q_OBJECT

    using enum Square;

    static void letWhitePremove(ShownBoard& board) {
        board.view.setInput(BoardInput::Premove, optionsOf(board.position.after(Move::pass())));
    }

    static inline const QString blackToMove = "3rk3/1P6/8/8/8/8/3N4/4K2R b";

private slots:
    void holdsOneUntilItIsTaken() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        board.drag(H1, H5);
        board.drag(D2, F3);
        QVERIFY(board.requested.isEmpty());
        QCOMPARE(board.cornerColor(H5), board.bareColor(H5));
        QVERIFY(board.cornerColor(D2) != board.bareColor(D2));
        QVERIFY(board.cornerColor(F3) != board.bareColor(F3));
        board.play("Kf8");
        QCOMPARE(board.view.takePremove(), (BoardMove{D2, F3}));
        QVERIFY(!board.view.takePremove());
        QCOMPARE(board.cornerColor(F3), board.bareColor(F3));
    }

    void asksForThePromotion() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        board.drag(B7, B8);
        board.click(B7);
        QCOMPARE(board.view.takePremove(), (BoardMove{B7, B8, pieceKindOf(Role::Knight)}));
    }

    void canBeCancelled() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
            board.drag(D2, F3);
            board.click(A4, button);
            QVERIFY(!board.view.takePremove());
        }
        QVERIFY(board.view.scene().shapes.empty());
        board.drag(D2, F3);
        board.type({Qt::Key_Escape});
        QVERIFY(!board.view.takePremove());
        board.drag(D2, F3);
        board.view.setInput(BoardInput::None);
        QVERIFY(!board.view.takePremove());
    }

    void aDragOutlivesTheReply() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        board.carry(D2, F3);
        board.play("Kf8");
        board.release(board.at(F3));
        QCOMPARE(board.requested, QStringList{"d2f3"});
    }

    void aSelectionOutlivesTheReply() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        board.click(D2);
        board.play("Kf8");
        board.click(F3);
        QCOMPARE(board.requested, QStringList{"d2f3"});
    }

    void aCapturedPieceIsDeselected() {
        ShownBoard board(blackToMove);
        letWhitePremove(board);
        board.drag(D2, B3);
        board.carry(D2, F3);
        board.play("Rxd2");
        QCOMPARE(board.centerColor(F3), board.bareColor(F3));
        board.release(board.at(F3));
        QVERIFY(board.requested.isEmpty());
        QVERIFY(!board.view.takePremove());
    }
};

ADOUBE_TEST(PremoveTest)

} // namespace adoube::test

#include "premove_test.moc"
