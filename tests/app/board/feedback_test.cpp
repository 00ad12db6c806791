#include "rules/legal_moves.h"
#include "shown_board.h"
#include "support/test_runner.h"

#include <QAbstractAnimation>

namespace adoube::test {

class FeedbackTest : public QObject {
    Q_OBJECT

    using enum Square;

private slots:
    void marksDestinationsAndCaptures() {
        ShownBoard board("4k3/8/8/3p4/4P3/8/8/4K3 w");
        board.click(E4);
        QVERIFY(board.cornerColor(E4) != board.bareColor(E4));
        QVERIFY(board.centerColor(E5) != board.bareColor(E5));
        QCOMPARE(board.colorAt(E5, 0.06, 0.5), board.bareColor(E5));
        QVERIFY(board.colorAt(D5, 0.06, 0.5) != board.bareColor(D5));
        QCOMPARE(board.cornerColor(D5), board.bareColor(D5));
        QCOMPARE(board.centerColor(E6), board.bareColor(E6));
    }

    void tintsOnlyADestinationUnderThePointer() {
        ShownBoard board;
        board.click(E2);
        board.moveTo(board.at(E4));
        QVERIFY(board.cornerColor(E4) != board.bareColor(E4));
        board.moveTo(board.at(E5));
        QCOMPARE(board.cornerColor(E4), board.bareColor(E4));
        QCOMPARE(board.cornerColor(E5), board.bareColor(E5));
    }

    void showsTheLastMoveAndCheck() {
        ShownBoard board(castlingFen);
        board.play("Ra8");
        QVERIFY(board.cornerColor(A1) != board.bareColor(A1));
        QVERIFY(board.cornerColor(A8) != board.bareColor(A8));
        QVERIFY(board.colorAt(E8, 0.25, 0.25).green() < board.bareColor(E8).green() - 40);
        board.play("Ke7");
        QCOMPARE(board.cornerColor(A1), board.bareColor(A1));
    }

    void keepsSquaresWholeAndCentered() {
        BoardView view(chessPieceTraits());
        view.resize(301, 165);
        QCOMPARE(view.boardRect(), QRect(70, 2, 160, 160));
        QCOMPARE(view.squareRect(B1), QRect(90, 142, 20, 20));
    }

    void followsTheStyle() {
        ShownBoard board("4k3/8/8/8/8/8/8/4K3 w");
        for (const BoardColors colors : allBoardColors) {
            board.view.setBoardStyle({.colors = colors});
            QVERIFY(!nameOf(colors).isEmpty());
            QCOMPARE(board.centerColor(A1), paletteOf(colors).dark);
            QCOMPARE(board.centerColor(H1), paletteOf(colors).light);
        }
        QVERIFY(board.imageOf(A1) != board.imageOf(C3));
        board.restyle([](BoardStyle& style) { style.coordinates = false; });
        QCOMPARE(board.imageOf(A1), board.imageOf(C3));
    }

    void hasSharpEdgesAtAnyScale() {
        BoardView view(chessPieceTraits());
        view.setBoardStyle({.coordinates = false});
        view.resize(205, 203);
        for (const qreal scale : {1.0, 1.25, 1.5, 1.75, 2.0}) {
            QImage image(view.size() * scale, QImage::Format_RGB32);
            image.setDevicePixelRatio(scale);
            view.render(&image);
            QSet<QRgb> colors;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    colors << image.pixel(x, y);
            }
            QCOMPARE(colors.size(), 3); // light, dark and the margin
        }
    }

    void partialRepaintsLeaveNothingBehind() {
        ShownBoard board;
        board.restyle([](BoardStyle& style) { style.animated = true; });
        std::mt19937 random(1);
        for (int step = 0; step < 60; ++step) {
            const MoveList moves = legalMoves(board.position);
            if (moves.empty())
                break;
            const Move move = moves[random() % moves.size()];
            const Square anywhere = allSquares[random() % 64];
            if (step % 3 == 0) {
                board.draw(move.from(), anywhere);
            } else if (step % 3 == 1) {
                board.drag(move.from(), anywhere);
            } else {
                board.click(move.from());
                board.click(move.to());
            }
            if (board.isAnimating()) {
                board.animation().pause();
                board.animation().setCurrentTime(static_cast<int>(random() % 200));
            }
            QCOMPARE(board.screen(), board.window.grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
    }
};

ADOUBE_TEST(FeedbackTest)

} // namespace adoube::test

#include "feedback_test.moc"
