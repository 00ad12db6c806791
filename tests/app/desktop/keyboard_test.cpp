#include "driver/window_driver.h"
#include "panels/library/explorer_panel.h"
#include "support/test_runner.h"

#include <QTabBar>

namespace adoube::test {

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void enterAnswersTheQuestionOfResigning() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("e4");
        user.press(Command::Resign);
        user.press(Qt::Key_Return);
        QVERIFY(user.document().game().result() == Result::WhiteWins);
    }

    void aFocusedButtonOrRowOfTabsTakesItsKeys() {
        const WindowDriver user;
        user.press(Command::Classics);
        QTabBar& tabs = *user.find<QTabBar>("panels");
        tabs.setFocus();
        user.press(Qt::Key_Right);
        QCOMPARE(tabs.tabToolTip(tabs.currentIndex()), "Explorer");
        user.button("Next move")->setFocus();
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().game().pathTo(user.document().cursor()).size(), 2U);
        QVERIFY(!user.page().workspace().autoplay().isRunning());
    }

    void aMoveCanBeTypedAfterANote() {
        const WindowDriver user;
        user.paste("1. e4 *");
        user.press(Qt::Key_End);
        user.press(Command::CommentAfter);
        user.type("Good");
        user.press(Qt::Key_Escape);
        user.typeLine("Nf6");
        QCOMPARE(user.mainLine(), "e4 Nf6");
    }

    void aMoveIsPlayedInTheExplorerByKeys() {
        const WindowDriver user;
        user.paste("1. e4 *\n\n1. e4 *\n\n1. d4 *");
        user.press(Command::Explore);
        QVERIFY(user.waitUntil([&] { return !user.page().side().study().explorer().explorer().isBusy(); }));
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QVERIFY(user.board().scene().lastMove.contains(Square::D4));
        QVERIFY(user.document().isModified());
        user.press(Command::SaveAs);
        user.typeLine(user.path("kept.pgn"));
        QVERIFY(user.waitUntil([&] { return !user.document().file().path.isEmpty(); }));
        QCOMPARE(readGameFile(user.path("kept.pgn"))->games[0].game().children(NodeId::Root).size(), 2U);
    }

    void aSecondClickOnAWrongSquareIsExplained() {
        const WindowDriver user;
        user.click(Square::E2);
        user.click(Square::E5);
        QCOMPARE(user.notice(), "A pawn goes one square, or two on its first move.");
    }
};

ADOUBE_TEST(KeyboardTest)

} // namespace adoube::test

#include "keyboard_test.moc"
