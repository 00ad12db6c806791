#include "driver/window_driver.h"
#include "pgn/writer.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QAccessible>
#include <QWheelEvent>

namespace adoube::test {

/// Each behaviour of the board, as it works in the whole window. The board's own tests have the details.
class BoardTableTest : public QObject {
    Q_OBJECT

    /// An opponent that thinks for as long as the test likes.
    class HeldEngine : public Engine {
    public:
        QString name() const override { return "Held"; }
        RequestId search(const SearchRequest& request) override {
            position = request.history.current();
            return id = RequestId{static_cast<std::uint32_t>(id) + 1};
        }
        void cancel() override {}
        void newGame() override {}
        void answer(const QString& san) { emit moveChosen(id, moveOf(position, san)); }

        Position position;
        RequestId id{};
    };

    static QImage pictureOf(const WindowDriver& user, Square square) {
        return user.board().grab(user.board().squareRect(square)).toImage();
    }

    static QAccessibleInterface* findAccessible(QAccessibleInterface* root, const QString& name) {
        for (QList<QAccessibleInterface*> pending{root}; !pending.isEmpty();) {
            QAccessibleInterface* next = pending.takeFirst();
            if (next->text(QAccessible::Name) == name)
                return next;
            for (int i = 0; i < next->childCount(); ++i)
                pending << next->child(i);
        }
        return nullptr;
    }

private slots:
    void menMoveByDragOrClicksAndTheKingCastlesOntoHisRook() {
        const WindowDriver user;
        user.drag(Square::E2, Square::E4);
        user.click(Square::E7);
        user.click(Square::E5);
        user.click(Square::G1);
        user.press(Qt::Key_Escape);
        user.click(Square::F3);
        user.click(Square::G1);
        user.click(Square::A5, Qt::RightButton);
        user.click(Square::F3);
        user.drag(Square::D2, Square::D5);
        QCOMPARE(user.mainLine(), "e4 e5");

        user.dragMoves("Nf3 Nf6 Be2 Be7");
        user.drag(Square::E1, Square::H1);
        user.drag(Square::E8, Square::G8);
        QVERIFY(user.mainLine().endsWith("O-O O-O"));
    }

    void destinationsTheLastMoveAndACheckAreShown() {
        const WindowDriver user;
        user.settings().setPreferences({.board = {.animated = false}});
        const QImage e4 = pictureOf(user, Square::E4);
        const QImage e5 = pictureOf(user, Square::E5);
        const QImage king = pictureOf(user, Square::E8);
        const QImage vacated = pictureOf(user, Square::D3);
        user.click(Square::E2);
        QVERIFY(pictureOf(user, Square::E4) != e4);
        QCOMPARE(pictureOf(user, Square::E5), e5);
        user.click(Square::E4);
        user.dragMoves("f6 Qh5+");
        QVERIFY(pictureOf(user, Square::E8) != king);
        QVERIFY(pictureOf(user, Square::D1).pixel(4, 4) != vacated.pixel(4, 4));
    }

    void aStepIsAnimatedUnlessThatIsTurnedOff() {
        const WindowDriver user;
        user.paste("1. e4 e5 *");
        user.action(Command::Next).trigger();
        QCOMPARE(user.board().frame().arriving, Bitboard(Square::E4));
        QTRY_VERIFY(user.board().frame().sprites.empty());

        user.settings().setPreferences({.board = {.animated = false}});
        user.press(Qt::Key_Home);
        user.action(Command::Next).trigger();
        QCOMPARE(user.fen(), fenOf(historyOf(startFen, "e4").current()));
        QVERIFY(user.board().frame().sprites.empty());
    }

    void aPromotionIsPickedCancelledOrAlwaysAQueen() {
        const WindowDriver user;
        user.paste("7k/P7/8/8/8/8/7p/K7 w - - 0 1");
        user.drag(Square::A7, Square::A8);
        user.click(Square::E4);
        QCOMPARE(user.mainLine(), "");
        user.dragMoves("a8=N");
        user.settings().setPreferences({.board = {.alwaysQueen = true}});
        user.drag(Square::H2, Square::H1);
        QCOMPARE(user.mainLine(), "a8=N h1=Q+");
    }

    void aPremoveIsCheckedAgainWhenItsTurnComes() {
        HeldEngine* engine = nullptr;
        const auto factory = [&engine](const EngineSpec&) {
            auto made = std::make_unique<HeldEngine>();
            engine = made.get();
            return made;
        };
        const WindowDriver user({.engines = factory, .leastThought = {}});
        user.goTo("Play");
        user.click("Start the game");
        user.dragMoves("e4");
        user.drag(Square::E4, Square::D5);
        QCOMPARE(user.mainLine(), "e4");
        engine->answer("d5");
        QTRY_COMPARE(user.mainLine(), "e4 d5 exd5");

        user.drag(Square::D5, Square::C6);
        engine->answer("Nf6");
        QVERIFY(user.waitForMyTurn());
        QCoreApplication::processEvents();
        QCOMPARE(user.mainLine(), "e4 d5 exd5 Nf6");
        QVERIFY(!user.board().takePremove());
    }

    void shapesAreSavedAndRemovedByDrawingThemAgain() {
        const WindowDriver user;
        user.dragMoves("e4");
        user.drag(Square::G1, Square::F3, Qt::RightButton);
        user.drag(Square::E5, Square::E5, Qt::RightButton, Qt::ShiftModifier);
        const QString written = QString::fromStdString(writeGame(user.document().game()));
        QVERIFY2(written.contains("[%cal Gg1f3]") && written.contains("[%csl Re5]"), qPrintable(written));
        user.press(Qt::Key_Left);
        QVERIFY(user.board().scene().shapes.empty());
        user.press(Qt::Key_Right);
        user.drag(Square::G1, Square::F3, Qt::RightButton);
        QCOMPARE(user.board().scene().shapes,
                 (std::vector<Shape>{{Square::E5, Square::E5, ShapeColor::Red}}));
    }

    void keysAndTheWheelStepFlipAndListTheKeys() {
        const WindowDriver user;
        user.paste("1. e4 e5 2. Nf3 *");
        const std::vector<NodeId> line = user.document().game().mainLine();
        user.press(Qt::Key_End);
        user.press(Qt::Key_Left);
        QCOMPARE(user.document().cursor(), line[1]);
        const QPointF centre = user.board().rect().center();
        QWheelEvent up(centre, user.board().mapToGlobal(centre), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                       false);
        QCoreApplication::sendEvent(&user.board(), &up);
        QCOMPARE(user.document().cursor(), line[0]);
        user.press(Qt::Key_Home);
        QCOMPARE(user.document().cursor(), NodeId::Root);
        user.type("f");
        QCOMPARE(user.board().orientation(), BoardSide::North);
        user.type("?");
        QCOMPARE(user.front().windowTitle(), "Keyboard shortcuts");
    }

    void movesAreTypedInAnyNotation() {
        const WindowDriver user;
        for (const char* typed : {"f4", "e7e5", "fxe5", "nc6", "Ng1-f3", "♗c5"})
            user.typeLine(typed);
        QCOMPARE(user.mainLine(), "f4 e5 fxe5 Nc6 Nf3 Bc5");
        QCOMPARE(user.board().orientation(), BoardSide::South);
        user.typeLine("Ke3");
        QVERIFY2(user.notice().contains("Ke3"), qPrintable(user.notice()));
        user.typeLine("d4");
        QCOMPARE(user.notice(), "");
        user.press(Qt::Key_Home);
        QCOMPARE(user.document().cursor(), NodeId::Root);
    }

    void aWholeGameIsPlayedByKeyboardAlone() {
        const WindowDriver user;
        user.press(Command::NewGame);
        const auto tabTo = [&](const QString& text) {
            for (int press = 0; press < 60 && !user.button(text)->hasFocus(); ++press)
                user.press(Qt::Key_Tab);
        };
        tabTo("The computer");
        user.press(Qt::Key_Right);
        tabTo("Start the game");
        user.press(Qt::Key_Return);
        QVERIFY(user.play().pairing().players[Color::Black].isHuman());
        user.press(Command::SquareCursor);
        for (const char* san : {"f3", "e5", "g4", "Qh4"}) {
            const Move move = moveOf(user.document().position(), san);
            for (const Square target : {move.from(), move.to()}) {
                for (int step = 0; step < 14 && user.board().cursorSquare() != target; ++step) {
                    const Square at = user.board().cursorSquare().value();
                    const Qt::Key across = fileOf(at) < fileOf(target) ? Qt::Key_Right : Qt::Key_Left;
                    const Qt::Key along = rankOf(at) < rankOf(target) ? Qt::Key_Up : Qt::Key_Down;
                    user.press(fileOf(at) == fileOf(target) ? along : across);
                }
                user.press(Qt::Key_Return);
            }
        }
        QCOMPARE(user.result(), "Checkmate. Black wins.");
    }

    void aScreenReaderFindsTheSquaresAndHearsTheGame() {
        const WindowDriver user;
        QAccessibleInterface* root = QAccessible::queryAccessibleInterface(&user.window());
        const auto heard = [root](const QString& words) {
            QCoreApplication::processEvents();
            return findAccessible(root, words) != nullptr;
        };
        user.startTwoPlayerGame("5+3");
        QCOMPARE(findAccessible(root, "e2, white pawn")->parent()->childCount(), 64);
        user.press(Command::ReadClocks);
        QVERIFY(heard("White has 5 min 0 s. Black has 5 min 0 s."));
        user.dragMoves("e4");
        QVERIFY(heard("White pawn from e2 to e4."));
        QVERIFY(heard("e4, white pawn"));
        user.dragMoves("f5 exf5 g5");
        QCoreApplication::processEvents();
        user.dragMoves("Qh5");
        QVERIFY(heard("White queen from d1 to h5, checkmate. White won. Checkmate. White wins."));

        user.paste("4k3/8/8/8/8/8/8/R3K2R w K - 0 1");
        user.press(Command::ReadPosition);
        QVERIFY(heard("White: king e1; rook a1, h1. Black: king e8. White to move."));
        user.dragMoves("Ra8+");
        user.press(Command::ReadLastMove);
        QCOMPARE(user.notice(), "White rook from a1 to a8, check.");
    }
};

ADOUBE_TEST(BoardTableTest)

} // namespace adoube::test

#include "board_table_test.moc"
