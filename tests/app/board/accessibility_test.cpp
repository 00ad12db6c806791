#include "board/accessibility.h"
#include "shown_board.h"
#include "support/test_runner.h"

#include <QAccessible>

namespace adoube::test {

class AccessibilityTest : public QObject {
    Q_OBJECT

    using enum Square;

    static QAccessibleInterface* squareOf(ShownBoard& board, Square square) {
        return QAccessible::queryAccessibleInterface(&board.view)->child(indexOf(square));
    }

    static void press(ShownBoard& board, Square square) {
        squareOf(board, square)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    }

private slots:
    void namesSixtyFourSquares() {
        ShownBoard board;
        board.play("e4");
        QAccessibleInterface* tree = QAccessible::queryAccessibleInterface(&board.view);
        QCOMPARE(tree->text(QAccessible::Name), "Chessboard");
        QCOMPARE(tree->childCount(), 64);
        QVERIFY(!tree->child(64));
        QCOMPARE(squareOf(board, E4)->text(QAccessible::Name), "e4, white pawn");
        QCOMPARE(squareOf(board, E2)->text(QAccessible::Name), "e2, empty");
        QCOMPARE(squareOf(board, G8)->text(QAccessible::Name), "g8, black knight");
        for (const Square square : allSquares) {
            QAccessibleInterface* child = squareOf(board, square);
            const QPoint point = board.window.mapToGlobal(board.at(square));
            QCOMPARE(child->parent(), tree);
            QCOMPARE(tree->indexOfChild(child), indexOf(square));
            QCOMPARE(tree->childAt(point.x(), point.y()), child);
        }
    }

    void playsByThePressAction() {
        ShownBoard board(promotionFen);
        press(board, E7);
        QVERIFY(squareOf(board, E7)->state().selected);
        QCOMPARE(squareOf(board, E8)->text(QAccessible::Description), "Possible move");
        press(board, E8);
        QCOMPARE(squareOf(board, E6)->text(QAccessible::Name), "Promotion: rook");
        press(board, E6);
        QCOMPARE(board.requested, QStringList{"e7e8r"});
        QCOMPARE(squareOf(board, H8)->text(QAccessible::Description), "In check");
    }

    void theFocusFollowsTheCursor() {
        ShownBoard board;
        board.view.showCursor();
        // Qt delivers no event unless a screen reader runs, so ask for them.
        QStringList spoken;
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space}) {
            const BoardFrame previous = board.view.frame();
            board.type({key});
            for (const auto& event : accessibleEventsSince(previous, board.view)) {
                spoken << QString("%1: %2").arg(qAccessibleEventString(event->type()),
                                                event->accessibleInterface()->text(QAccessible::Name));
            }
        }
        QCOMPARE(spoken,
                 QStringList({"StateChanged: e2, white pawn", "Focus: e3, empty", "NameChanged: e2, empty",
                              "NameChanged: e3, white pawn", "StateChanged: e2, empty"}));
        QVERIFY(squareOf(board, E3)->state().focused);
        QCOMPARE(QAccessible::queryAccessibleInterface(&board.view)->focusChild(), squareOf(board, E3));
    }

    void forgetsTheSquaresWithTheBoard() {
        auto board = std::make_unique<ShownBoard>();
        const QAccessible::Id id = QAccessible::uniqueId(squareOf(*board, A1));
        board.reset();
        QVERIFY(!QAccessible::accessibleInterface(id));
    }
};

ADOUBE_TEST(AccessibilityTest)

} // namespace adoube::test

#include "accessibility_test.moc"
