#include "shown_board.h"
#include "support/test_runner.h"

#include <QAbstractAnimation>

namespace adoube::test {

class AnimationTest : public QObject {
    Q_OBJECT

    using enum Square;

    static void turnOn(ShownBoard& board) {
        board.restyle([](BoardStyle& style) { style.animated = true; });
    }

    /// Stops the clock, so that no test depends on the machine's speed.
    static void freeze(ShownBoard& board, int milliseconds) {
        board.animation().pause();
        board.animation().setCurrentTime(milliseconds);
    }

private slots:
    void glidesAndThenRests() {
        ShownBoard board;
        turnOn(board);
        const QColor piece = board.centerColor(E2);
        board.play("e4");
        freeze(board, 0);
        QCOMPARE(board.centerColor(E2), piece);
        QVERIFY(board.centerColor(E4) != piece);
        board.animation().setCurrentTime(55);
        QVERIFY(board.centerColor(E3) != board.bareColor(E3));
        board.animation().resume();
        QTRY_VERIFY(!board.isAnimating());
        QCOMPARE(board.centerColor(E4), piece);
        QVERIFY(board.view.frame().sprites.empty());
    }

    void pairsThePieces_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("san");
        QTest::addColumn<int>("gliding");
        QTest::addColumn<int>("fading");
        QTest::newRow("castling") << castlingFen << "O-O-O" << 2 << 0;
        QTest::newRow("en passant") << "4k3/8/8/3pP3/8/8/8/4K3 w - d6" << "exd6" << 1 << 1;
        QTest::newRow("promotion") << promotionFen << "exd8=N" << 1 << 1;
    }

    void pairsThePieces() {
        QFETCH(QString, fen);
        QFETCH(QString, san);
        const Position before = positionOf(fen);
        const Position after = before.after(moveOf(before, san));
        const auto animationOf = [](const Position& from, const Position& to) {
            return BoardAnimation(boardPiecesOf(from.board()), boardPiecesOf(to.board()),
                                  chessPieceTraits().isPromotion);
        };
        for (const BoardAnimation& animation : {animationOf(before, after), animationOf(after, before)}) {
            const std::vector<Sprite> sprites = animation.spritesAt(0.5);
            const auto solid = static_cast<int>(std::ranges::count(sprites, 1.0, &Sprite::opacity));
            QTEST(solid, "gliding");
            QTEST(static_cast<int>(sprites.size()) - solid, "fading");
        }
    }

    void neverDelaysInput() {
        ShownBoard board;
        turnOn(board);
        board.play("e4");
        freeze(board, 10);
        board.drag(E7, E5);
        QCOMPARE(board.requested, QStringList{"e7e5"});
    }

    void goesOnFromMidAir() {
        ShownBoard board;
        turnOn(board);
        board.play("e4");
        freeze(board, 50);
        const Sprite flying = board.view.frame().sprites.front();
        BoardScene hinted = board.view.scene();
        hinted.hints = {{E7, E5}};
        board.view.setScene(hinted);
        QCOMPARE(board.view.frame().sprites, std::vector{flying});
        board.play("e5");
        QCOMPARE(board.view.frame().sprites.size(), 2U);
        QCOMPARE(board.view.frame().sprites.back(), flying);
    }

    void doesNotRepeatADrop() {
        ShownBoard board(castlingFen);
        turnOn(board);
        board.drag(A1, A2);
        QVERIFY(!board.isAnimating());
        board.drag(E8, E7);
        board.drag(E1, H1);
        QCOMPARE(board.view.frame().arriving, Bitboard(F1));
    }

    void snapsBackUntilTheOwnerAccepts() {
        ShownBoard board;
        turnOn(board);
        board.accepting = false;
        board.drag(E2, E4);
        QCOMPARE(board.view.frame().arriving, Bitboard(E2));
        board.play("e4");
        QVERIFY(!board.isAnimating());
    }

    void canBeSkipped() {
        ShownBoard board;
        board.play("e4");
        QVERIFY(!board.isAnimating());
        turnOn(board);
        board.view.setScene({boardPiecesOf(Board::standard())}, Transition::Jump);
        QVERIFY(!board.isAnimating());
    }
};

ADOUBE_TEST(AnimationTest)

} // namespace adoube::test

#include "animation_test.moc"
