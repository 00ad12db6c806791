#include "shown_board.h"
#include "support/test_runner.h"

#include <QAccessible>

namespace adoube::test {

/// Shows a game that is not chess, with four armies, from each of the four sides.
class FourArmiesTest : public QObject {
    Q_OBJECT

    using enum Square;

    // The numbers lie outside those of chess, so that any use of a chess table would show.
    static constexpr PieceKind boat{10};
    static constexpr PieceKind horse{11};
    static constexpr PieceKind elephant{12};
    /// The corner of each army: red, green, yellow and black.
    static constexpr std::array corners{H1, A1, A8, H8};

    static QColor inkOf(BoardPiece piece) { return {60 * indexOf(piece.army), 20 * indexOf(piece.kind), 7}; }

    static QString kindName(PieceKind kind) {
        return QStringList{"boat", "horse", "elephant"}.at(indexOf(kind) - indexOf(boat));
    }

    /// Each picture is a block of one colour, with a clear margin for the coordinates.
    static PieceTraits traits() {
        const auto picture = [](BoardPiece piece, int size) {
            QImage image(size, size, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            for (int y = size / 3; y < 2 * size / 3; ++y) {
                for (int x = size / 3; x < 2 * size / 3; ++x)
                    image.setPixelColor(x, y, inkOf(piece));
            }
            return QPixmap::fromImage(image);
        };
        const auto name = [](BoardPiece piece) -> QString {
            return QStringList{"red ", "green ", "yellow ", "black "}.at(indexOf(piece.army)) +
                   kindName(piece.kind);
        };
        return {.loadPictures = [picture](const QString& /*folder*/) -> PiecePixmaps { return picture; },
                .name = name,
                .kindName = kindName,
                .promotionKeys = [](PieceKind kind) { return kindName(kind).left(1).toUpper(); },
                .isPromotion = [](BoardPiece /*piece*/, Square /*from*/, Square /*to*/) { return false; }};
    }

    /// A board with a boat of each army in its corner and a yellow horse on g4, seen from the row's side.
    struct FourArmies : ShownBoard {
        FourArmies() : ShownBoard(traits()) {
            QFETCH_GLOBAL(BoardSide, bottom);
            BoardScene scene;
            for (std::size_t army = 0; army < corners.size(); ++army)
                scene.pieces.set(corners[army], {static_cast<Army>(army), boat});
            scene.pieces.set(G4, {Army{2}, horse});
            view.setScene(scene);
            view.setOrientation(bottom);
            MoveOptions options{.promotingPawns = G4, .promotionKinds = {elephant, horse}};
            options.destinations[H1] = F3;
            options.destinations[A8] = C6;
            options.destinations[G4] = H4;
            view.setInput(BoardInput::Move, options);
            connect(&view, &BoardView::moveRequested, &view, [this](BoardMove move) { moves << move; });
        }

        QString spoken(Square square) {
            return QAccessible::queryAccessibleInterface(&view)
                ->child(indexOf(square))
                ->text(QAccessible::Name);
        }

        QList<BoardMove> moves;
    };

private slots:
    void initTestCase_data() {
        QTest::addColumn<BoardSide>("bottom");
        QTest::addColumn<Square>("nearLeft");
        QTest::addColumn<Square>("upAndTwoRight");
        QTest::newRow("south") << BoardSide::South << A1 << C2;
        QTest::newRow("west") << BoardSide::West << A8 << B6;
        QTest::newRow("north") << BoardSide::North << H8 << F7;
        QTest::newRow("east") << BoardSide::East << H1 << G3;
    }

    void drawsThePicturesThatItIsGiven() {
        QFETCH_GLOBAL(Square, nearLeft);
        QFETCH_GLOBAL(Square, upAndTwoRight);
        const FourArmies board;
        QCOMPARE(board.view.squareRect(nearLeft), QRect(0, 350, 50, 50));
        QCOMPARE(board.view.squareRect(upAndTwoRight), QRect(100, 300, 50, 50));
        for (const Square square : allSquares) {
            const std::optional<BoardPiece> piece = board.view.scene().pieces.pieceAt(square);
            QCOMPARE(board.centerColor(square), piece ? inkOf(*piece) : board.bareColor(square));
        }
    }

    void labelsTheLeftAndBottomEdges() {
        FourArmies board;
        const QImage labelled = board.screen();
        board.restyle([](BoardStyle& style) { style.coordinates = false; });
        for (const Square square : allSquares) {
            const QRect rect = board.view.squareRect(square);
            QCOMPARE(labelled.copy(rect.translated(board.view.pos())) != board.imageOf(square),
                     rect.left() == 0 || rect.top() == 350);
        }
    }

    void movesByClicksAndByDragging() {
        FourArmies board;
        board.click(H1);
        board.click(F3);
        board.carry(A8, C6);
        QCOMPARE(board.centerColor(C6), inkOf({Army{2}, boat}));
        board.release(board.at(C6));
        QCOMPARE(board.moves, QList<BoardMove>({{H1, F3}, {A8, C6}}));
    }

    void theArrowKeysFollowTheView() {
        QFETCH_GLOBAL(Square, nearLeft);
        QFETCH_GLOBAL(Square, upAndTwoRight);
        FourArmies board;
        board.view.showCursorAt(nearLeft);
        board.type({Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(board.view.cursorSquare(), upAndTwoRight);
    }

    void speaksTheNamesThatItIsGiven() {
        FourArmies board;
        QCOMPARE(board.spoken(H1), "h1, red boat");
        QCOMPARE(board.spoken(A1), "a1, green boat");
        QCOMPARE(board.spoken(G4), "g4, yellow horse");
        QCOMPARE(board.spoken(H8), "h8, black boat");
        QCOMPARE(board.spoken(E1), "e1, empty");
    }

    void offersThePromotionsThatItIsGiven() {
        FourArmies board;
        board.drag(G4, H4);
        QCOMPARE(board.spoken(H4), "Promotion: elephant");
        QCOMPARE(board.centerColor(H5), inkOf({Army{2}, horse}));
        QCOMPARE(board.spoken(H6), "h6, empty");
        board.click(H5);
        board.drag(G4, H4);
        board.type({Qt::Key_Q, Qt::Key_E});
        QCOMPARE(board.moves, QList<BoardMove>({{G4, H4, horse}, {G4, H4, elephant}}));
    }
};

ADOUBE_TEST(FourArmiesTest)

} // namespace adoube::test

#include "four_armies_test.moc"
