#include "shown_board.h"
#include "support/test_runner.h"

namespace adoube::test {

class MovingTest : public QObject {
    Q_OBJECT

    using enum Square;

private slots:
    void movesByClicksOrByDragging() {
        ShownBoard board;
        board.click(E2);
        QCOMPARE(board.view.selectedSquare(), E2);
        board.click(E4);
        board.drag(E7, E5);
        board.view.setOrientation(BoardSide::North);
        QCOMPARE(board.view.squareRect(H1).topLeft(), QPoint(0, 0));
        board.click(B1);
        board.drag(G1, F3);
        QCOMPARE(board.requested, QStringList({"e2e4", "e7e5", "g1f3"}));
        QVERIFY(!board.view.selectedSquare());
    }

    void selectsOnlyPiecesThatCanMove() {
        ShownBoard board;
        for (const Square second : {E2, A1, E7, E5}) {
            board.click(E2);
            board.click(second);
            QVERIFY(!board.view.selectedSquare());
        }
        board.view.setInput(BoardInput::None);
        board.drag(E2, E4);
        QVERIFY(board.requested.isEmpty());
    }

    void startsDraggingAfterThreePixels() {
        ShownBoard board;
        const QPoint edge = board.at(E2) + QPoint(15, 0);
        board.press(edge);
        const QImage held = board.screen();
        board.moveTo(edge + QPoint(2, 0));
        QCOMPARE(board.screen(), held);
        board.moveTo(edge + QPoint(3, 0));
        QVERIFY(board.screen() != held);
        board.release(edge);
        QCOMPARE(board.view.selectedSquare(), E2);
    }

    void dragsThePieceCenteredAndLeavesAGhost() {
        ShownBoard board;
        const auto bodyColor = [&](Square square) { return board.colorAt(square, 0.46, 0.68); };
        const QColor piece = bodyColor(E2);
        board.press(board.at(E2) + QPoint(20, 20));
        board.moveTo(board.at(B5));
        QCOMPARE(bodyColor(B5), piece);
        QVERIFY(bodyColor(E2) != piece);
        QVERIFY(bodyColor(E2) != board.cornerColor(E2));
        const QPoint outside(18, 240);
        board.moveTo(outside);
        QCOMPARE(board.screen().pixelColor(outside + QPoint(-1, 10)), piece);
        board.release(outside);
    }

    void returnsAPieceThatIsNotMoved() {
        ShownBoard board;
        const QImage before = board.screen();
        board.drag(E2, E5);
        QCOMPARE(board.screen(), before);

        board.carry(E2, E4);
        board.click(E4, Qt::RightButton);
        board.release(board.at(E4));
        QCOMPARE(board.screen(), before);

        board.carry(E2, E4);
        board.type({Qt::Key_Escape});
        board.release(board.at(E4));
        QCOMPARE(board.screen(), before);
        QVERIFY(board.requested.isEmpty());

        board.accepting = false;
        board.drag(E2, E4);
        QCOMPARE(board.requested, QStringList{"e2e4"});
        QCOMPARE(board.screen(), before);
    }

    void castlesOntoTheRook() {
        ShownBoard board(castlingFen);
        board.click(E1);
        board.click(H1);
        QCOMPARE(board.requested, QStringList{"e1h1"});
        QCOMPARE(board.position.king(Color::White), G1);
    }

    void dropsTheSelectionWhenTheTurnPasses() {
        ShownBoard board;
        board.click(E2);
        board.play("d4");
        QVERIFY(!board.view.selectedSquare());
    }

    void addsUpTheWheel() {
        ShownBoard board;
        QList<int> steps;
        connect(&board.view, &BoardView::stepRequested, this, [&](int plies) { steps << plies; });
        for (const int angle : {-120, 240, -50, -50, -50, 100, 20}) {
            QWheelEvent event({50, 50}, {50, 50}, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&board.view, &event);
        }
        QCOMPARE(steps, QList<int>({1, -2, 1, -1}));
    }

    void editsFreely() {
        ShownBoard board;
        board.accepting = false;
        board.view.setInput(BoardInput::Edit);
        QList<Square> clicked;
        QList<Square> cleared;
        connect(&board.view, &BoardView::squareClicked, this, [&](Square square) { clicked << square; });
        connect(&board.view, &BoardView::squareCleared, this, [&](Square square) { cleared << square; });
        board.click(D4);
        board.click(E1);
        board.drag(A8, E1);
        board.drag(D4, D5);
        board.click(B2, Qt::RightButton);
        board.press(board.at(A1));
        board.moveTo({5, 5});
        board.release({5, 5});
        board.view.showCursorAt(H7);
        board.type({Qt::Key_Delete, Qt::Key_Space});
        QCOMPARE(clicked, QList<Square>({D4, E1, H7}));
        QCOMPARE(cleared, QList<Square>({B2, A1, H7}));
        QCOMPARE(board.requested, QStringList{"a8e1"});
        QVERIFY(board.view.scene().shapes.empty());
    }
};

ADOUBE_TEST(MovingTest)

} // namespace adoube::test

#include "moving_test.moc"
