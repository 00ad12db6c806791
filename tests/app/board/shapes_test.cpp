#include "shown_board.h"
#include "support/test_runner.h"

namespace adoube::test {

class ShapesTest : public QObject {
    Q_OBJECT

    using enum Square;

private slots:
    void drawsRecolorsAndRemoves() {
        ShownBoard board;
        std::vector<Shape> shapes;
        connect(&board.view, &BoardView::shapesChanged, this,
                [&](const std::vector<Shape>& now) { shapes = now; });
        board.draw(A4, D4);
        board.draw(G5, G5, Qt::ShiftModifier);
        QCOMPARE(shapes, (std::vector<Shape>{{A4, D4, ShapeColor::Green}, {G5, G5, ShapeColor::Red}}));
        QVERIFY(board.centerColor(B4).green() > board.centerColor(B4).red());
        QVERIFY(board.colorAt(G5, 0.06, 0.5) != board.bareColor(G5));
        QCOMPARE(board.centerColor(G5), board.bareColor(G5));

        board.draw(A4, D4, Qt::AltModifier);
        board.draw(G5, G5, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(shapes, (std::vector<Shape>{{A4, D4, ShapeColor::Blue}, {G5, G5, ShapeColor::Yellow}}));
        board.draw(A4, D4, Qt::AltModifier);
        QCOMPARE(shapes.size(), 1U);
        QCOMPARE(board.centerColor(B4), board.bareColor(B4));
    }

    void showsTheArrowWhileItIsDrawn() {
        ShownBoard board;
        board.press(board.at(A4), Qt::RightButton);
        board.moveTo(board.at(D4));
        QVERIFY(board.centerColor(B4) != board.bareColor(B4));
        board.moveTo({5, 5});
        board.release({5, 5}, Qt::RightButton);
        QCOMPARE(board.centerColor(B4), board.bareColor(B4));
    }

    void aLeftClickErasesNothing() {
        ShownBoard board;
        board.draw(A4, D4);
        board.click(B4);
        board.click(E2);
        QCOMPARE(board.view.scene().shapes.size(), 1U);
    }

    void hintsArePalerAndStay() {
        ShownBoard board;
        board.view.setScene({.pieces = boardPiecesOf(Board::standard()), .hints = {{A4, D4}}});
        const QColor hint = board.centerColor(C4);
        board.draw(A6, D6);
        QVERIFY(hint.lightness() > board.centerColor(C6).lightness());
        board.draw(A4, D4);
        board.draw(A4, D4);
        QCOMPARE(board.centerColor(C4), hint);
    }

    void canBeTurnedOff() {
        ShownBoard board;
        board.view.setShapesEditable(false);
        board.draw(A4, D4);
        QVERIFY(board.view.scene().shapes.empty());
    }
};

ADOUBE_TEST(ShapesTest)

} // namespace adoube::test

#include "shapes_test.moc"
