#include "driver/window_driver.h"
#include "notation/fen.h"
#include "support/test_runner.h"

#include <QComboBox>
#include <QLineEdit>
#include <QWindow>

namespace adoube::test {

class PositionEditorTest : public QObject {
    Q_OBJECT

    static BoardView& draftBoard(const WindowDriver& user) { return *user.front().findChild<BoardView*>(); }
    static QString draftFen(const WindowDriver& user) { return user.find<QLineEdit>("fen")->text(); }

    static QPoint centreOf(const WindowDriver& user, Square square) {
        return draftBoard(user).mapTo(&user.front(), draftBoard(user).squareRect(square).center());
    }

    static void clickSquare(const WindowDriver& user, Square square,
                            Qt::MouseButton button = Qt::LeftButton) {
        WindowDriver::click(user.front(), centreOf(user, square), button);
    }

    static void carry(const WindowDriver& user, QPoint from, QPoint to) {
        QWindow* handle = user.front().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, from);
        QTest::mouseMove(handle, (from + to) / 2);
        QTest::mouseMove(handle, to);
        QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
    }

    static void typeFen(const WindowDriver& user, const QString& fen) {
        WindowDriver::click(*user.find("fen"), {10, 10});
        user.press(QKeySequence::SelectAll);
        user.type(fen);
    }

    static bool offersWaysOut(const WindowDriver& user) {
        return user.button("Analyse")->isEnabled() || user.button("Play from here")->isEnabled();
    }

private slots:
    void aPositionIsBuiltByMouseAndTheOpenGameIsUntouched() {
        const WindowDriver user;
        user.dragMoves("e4 e5");
        const Document& first = user.document();
        const QString before = user.fen();
        user.press(Command::SetUpPosition);
        QCOMPARE(draftFen(user), before);
        user.click("Clear");
        QCOMPARE(user.textOf("verdict"), "White has no king.");
        QVERIFY(!offersWaysOut(user));

        user.click("white king");
        clickSquare(user, Square::E1);
        const QPoint blackKing = user.button("black king")->mapTo(&user.front(), QPoint(20, 20));
        carry(user, blackKing, centreOf(user, Square::E7));
        carry(user, blackKing, {2, 2});
        carry(user, centreOf(user, Square::E7), centreOf(user, Square::E8));
        user.click("white pawn");
        for (const Square square : {Square::A2, Square::B2, Square::C2, Square::D2, Square::D2})
            clickSquare(user, square);
        clickSquare(user, Square::C2, Qt::RightButton);
        user.click("Erase pieces");
        clickSquare(user, Square::B2);
        user.click("Black");
        QCOMPARE(draftFen(user), "4k3/8/8/8/8/8/P7/4K3 b - - 0 1");

        user.click("Analyse");
        QCOMPARE(user.fen(), "4k3/8/8/8/8/8/P7/4K3 b - - 0 1");
        QVERIFY(&user.document() != &first);
        QCOMPARE(QString::fromStdString(toFen(first.position())), before);
    }

    void itIsWorkedByKeyboardAlone() {
        const WindowDriver user;
        user.press(Command::SetUpPosition);
        user.press(Qt::Key_Right);
        QVERIFY(user.button("white pawn")->isChecked());
        user.press(Qt::Key_Right);
        for (int tries = 0; tries < 30 && !draftBoard(user).hasFocus(); ++tries)
            user.press(Qt::Key_Backtab);
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Up, Qt::Key_Space})
            user.press(key);
        user.press(QKeySequence("Alt+N"));
        user.press(QKeySequence::SelectAll);
        user.typeLine("27");
        QCOMPARE(user.fen(), "rnbqkbnr/pppppppp/8/8/8/4N3/PPPP1PPP/RNBQKBNR w KQkq - 0 27");
    }

    void theFenAndTheControlsKeepInStep() {
        const WindowDriver user;
        user.press(Command::SetUpPosition);
        typeFen(user, "r3k3/8/8/8/3pP3/8/8/4K2R b q e3 0 12");
        QVERIFY(user.button("Black")->isChecked());
        QVERIFY(user.find<QAbstractButton>("Black O-O-O")->isChecked());
        QVERIFY(!user.button("Black O-O")->isEnabled());
        QCOMPARE(user.find<QComboBox>("enPassant")->currentText(), "e3");
        QCOMPARE(draftBoard(user).scene().pieces.occupied().count(), 6);
        user.click("White O-O");
        user.choose("enPassant", "None");
        QCOMPARE(draftFen(user), "r3k3/8/8/8/3pP3/8/8/4K2R b Kq - 0 12");
        user.choose("enPassant", "e3");
        user.click("White");
        QCOMPARE(draftFen(user), "r3k3/8/8/8/3pP3/8/8/4K2R w Kq - 0 12");
        user.click("Flip");
        QCOMPARE(draftBoard(user).orientation(), BoardSide::North);
        user.click("Standard start");
        QCOMPARE(draftFen(user), user.fen());
    }

    void itSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("reason");
        QTest::newRow("check") << "4k3/8/8/8/8/8/8/K3R3 w" << "The side that is not to move is in check.";
        QTest::newRow("pawn") << "P3k3/8/8/8/8/8/8/K7 w" << "A white pawn stands on the first or last rank.";
        QTest::newRow("en passant") << "4k3/8/8/8/8/8/8/K7 w - e6"
                                    << "No pawn can just have passed the en passant square.";
        QTest::newRow("no FEN") << "4k3/8/8/8/8/8/8/K7 x" << "The side to move must be “w” or “b”.";
    }

    void itSaysWhatIsWrong() {
        QFETCH(QString, fen);
        QFETCH(QString, reason);
        const WindowDriver user;
        user.press(Command::SetUpPosition);
        typeFen(user, fen);
        QCOMPARE(user.textOf("verdict"), reason);
        user.press(Qt::Key_Return);
        QVERIFY(!offersWaysOut(user));
        user.click("Standard start");
        QVERIFY(offersWaysOut(user));
    }

    void castlingOffTheUsualSquaresNeedsChess960() {
        const WindowDriver user;
        user.press(Command::SetUpPosition);
        typeFen(user, "4k3/8/8/8/8/8/8/1K4R1 w G");
        QVERIFY(user.button("Chess960")->isChecked());
        user.click("Chess960");
        QVERIFY(!user.button("White O-O")->isEnabled());
        QCOMPARE(draftFen(user), "4k3/8/8/8/8/8/8/1K4R1 w - - 0 1");
        user.click("Chess960");
        user.click("Play from here");
        user.click("A friend here");
        user.click("Start the game");
        QCOMPARE(user.document().game().variant(), Variant::Chess960);
        user.dragMoves("O-O");
        QCOMPARE(user.mainLine(), "O-O");
    }

    void itFitsASmallScreen() {
        const WindowDriver user;
        user.window().resize(800, 570);
        user.press(Command::SetUpPosition);
        QVERIFY(user.front().width() <= 800);
        QVERIFY(user.front().height() <= 560);
    }
};

ADOUBE_TEST(PositionEditorTest)

} // namespace adoube::test

#include "position_editor_test.moc"
