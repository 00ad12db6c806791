#include "shown_board.h"
#include "support/test_runner.h"

#include <QLineEdit>
#include <QShortcut>

namespace adoube::test {

class CursorTest : public QObject {
    Q_OBJECT

    using enum Square;

private slots:
    void leavesKeysToTheWindowWhileOff() {
        ShownBoard board;
        int shortcuts = 0;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Home, Qt::Key_Space, Qt::Key_Escape, Qt::Key_N})
            connect(new QShortcut(key, &board.window), &QShortcut::activated, this, [&] { ++shortcuts; });
        board.type({Qt::Key_Right, Qt::Key_Home, Qt::Key_Space, Qt::Key_Escape, Qt::Key_N});
        QCOMPARE(shortcuts, 5);
        QKeyEvent letter(QEvent::KeyPress, Qt::Key_E, {}, "e");
        static_cast<QObject&>(board.view).event(&letter);
        QVERIFY(!letter.isAccepted());

        board.view.showCursor();
        board.type({Qt::Key_Right, Qt::Key_Space, Qt::Key_N, Qt::Key_Escape});
        QCOMPARE(shortcuts, 6);
    }

    void playsWithoutAMouse() {
        ShownBoard board;
        const QImage plain = board.imageOf(E2);
        board.type({Qt::Key_Up}, Qt::ShiftModifier);
        QVERIFY(board.imageOf(E2) != plain);
        board.type({Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Space});
        board.view.setOrientation(BoardSide::North);
        board.type({Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Up,
                    Qt::Key_Enter});
        QCOMPARE(board.requested, QStringList({"e2e4", "d7d6"}));
    }

    void stopsAtTheEdge() {
        ShownBoard board;
        board.view.showCursorAt(A1);
        board.type({Qt::Key_Left, Qt::Key_Down});
        QCOMPARE(board.view.cursorSquare(), A1);
    }

    void escapeCancelsAndThenHides() {
        ShownBoard board;
        board.view.showCursor();
        board.type({Qt::Key_Space, Qt::Key_Escape});
        QVERIFY(!board.view.selectedSquare());
        QVERIFY(board.view.cursorSquare());
        board.type({Qt::Key_Escape});
        QVERIFY(!board.view.cursorSquare());
    }

    void sharesTheSelectionWithTheMouse() {
        ShownBoard board;
        board.view.showCursor();
        board.type({Qt::Key_Space});
        board.click(E4);
        QCOMPARE(board.requested, QStringList{"e2e4"});
        QVERIFY(!board.view.cursorSquare());
    }

    void comesOnWithTabButNotWithAStrayFocus() {
        ShownBoard board;
        QLineEdit field(&board.window);
        field.show();
        field.setFocus();
        field.hide();
        QVERIFY(board.view.hasFocus());
        QVERIFY(!board.view.cursorSquare());
        field.show();
        field.setFocus();
        board.type({Qt::Key_Tab});
        QCOMPARE(board.view.cursorSquare(), E2);
    }
};

ADOUBE_TEST(CursorTest)

} // namespace adoube::test

#include "cursor_test.moc"
