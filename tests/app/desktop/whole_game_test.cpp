#include "driver/window_driver.h"
#include "page/clock_face.h"
#include "pgn/writer.h"
#include "rules/chess960.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

using namespace std::chrono_literals;

class WholeGameTest : public QObject {
    Q_OBJECT

    PlayServices stoppedTime() {
        return {.now = [this] { return now_; }, .leastThought = {}};
    }

    /// The top face, then the bottom one.
    static QString clockFaces(const WindowDriver& user) {
        QStringList texts;
        for (const ClockFace* face : user.page().findChildren<ClockFace*>()) {
            if (face->isVisible())
                texts << face->text();
        }
        return texts.join(' ');
    }

    static void playFrom(const WindowDriver& user, const QString& fen, const QString& time) {
        user.paste(fen);
        user.press(Command::PlayFromHere);
        user.click("A friend here");
        user.click(time);
        user.click("Start the game");
    }

    std::chrono::milliseconds now_{};

private slots:
    void clocksRunAreSavedAndGoBackWithTheMoves() {
        const WindowDriver user(stoppedTime());
        user.startTwoPlayerGame("3+2");
        now_ += 1h;
        user.dragMoves("e4");
        now_ += 12s;
        user.dragMoves("e5");
        now_ += 30s;
        user.dragMoves("Nf3");
        QCOMPARE(clockFaces(user), "2:50 2:34");
        const QString written = QString::fromStdString(writeGame(user.document().game()));
        QVERIFY2(written.contains("Nf3 {[%clk 0:02:34]}") && written.contains("[TimeControl \"180+2\"]"),
                 qPrintable(written));

        now_ += 20s;
        user.click("Take back");
        QCOMPARE(user.mainLine(), "e4 e5");
        QCOMPARE(clockFaces(user), "2:50 3:02");
    }

    void aPauseStopsTheClocksAndTheBoard() {
        const WindowDriver user(stoppedTime());
        user.startTwoPlayerGame("1+0");
        user.dragMoves("e4");
        now_ += 5s;
        user.click("Pause");
        now_ += 1h;
        user.dragMoves("e5");
        QCOMPARE(user.mainLine(), "e4");
        user.click("Continue");
        user.dragMoves("e5");
        QCOMPARE(clockFaces(user), "0:55 1:00");
    }

    void timesMayBeUnequal() {
        const WindowDriver user(stoppedTime());
        user.press(Command::NewGame);
        user.click("Other…");
        user.find("opponentsTime")->setFocus();
        user.type("soon");
        QVERIFY(!user.button("Start the game")->isEnabled());
        user.press(QKeySequence::SelectAll);
        user.typeLine("1d2");
        QCOMPARE(clockFaces(user), "1:00 10:00");
        QCOMPARE(user.document().game().tags().value("AdoubeClocks"), "600+5 60d2");
    }

    void aFlagFalls_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("and loses") << "8/p3k3/8/8/8/8/8/4K1N1 w" << "Black has run out of time. White wins.";
        QTest::newRow("but no mate is possible")
            << "8/q3k3/8/8/8/8/8/4K1N1 w"
            << "Time has run out, but the other side cannot mate. The game is drawn.";
    }

    void aFlagFalls() {
        QFETCH(QString, fen);
        const WindowDriver user(stoppedTime());
        playFrom(user, fen, "1+0");
        int warnings = 0;
        connect(&user.play(), &LiveGame::timeRanLow, [&warnings] { ++warnings; });
        user.dragMoves("Nf3");
        for (int second = 0; second < 59; ++second) {
            now_ += 1s;
            user.play().checkClock();
        }
        QCOMPARE(warnings, 1);
        now_ += 1s;
        user.dragMoves("Ke8");
        QCOMPARE(user.mainLine(), "Nf3");
        QTEST(user.result(), "verdict");
        QCOMPARE(user.document().game().tags().value("Termination"), "time forfeit");
    }

    void aDrawOfferLapsesWithAMoveAndMayBeAccepted() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("e4");
        QVERIFY(!user.action(Command::OfferDraw).isEnabled());
        user.dragMoves("e5");
        user.click("Offer a draw");
        user.dragMoves("Nf3");
        QCOMPARE(user.notice(), "White offers a draw.");
        user.dragMoves("Nc6");
        QCOMPARE(user.notice(), "");
        user.click("Offer a draw");
        user.click("Accept");
        QCOMPARE(user.result(), "The players agree to a draw. The game is drawn.");
    }

    void aRepetitionIsClaimedByDeclaringTheMove() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
        QVERIFY(!user.button("Claim a draw"));
        user.dragMoves("Ng1");
        user.click("Claim a draw");
        QVERIFY(user.mainLine().endsWith("Ng1 Ng8"));
        QCOMPARE(user.result(), "The same position has occurred three times. The game is drawn.");
    }

    void theComputerHintsDeclinesAndGrantsARematch() {
        const WindowDriver user;
        user.goTo("Play");
        user.choose("level", "Club player");
        user.click("Start the game");
        user.dragMoves("f3");
        QVERIFY(user.waitForMyTurn());
        user.click("Hint");
        QVERIFY(
            user.waitUntil([&] { return user.textOf("coachWords").endsWith("Ask again to see the move."); }));
        QVERIFY(user.board().scene().hints.empty());
        user.click("Hint");
        QVERIFY(user.waitUntil([&] { return user.board().scene().hints.size() == 1; }));
        user.click("Offer a draw");
        QCOMPARE(user.notice(), "The draw is declined.");
        user.click("Take back");
        QCOMPARE(user.mainLine(), "");
        QVERIFY(user.board().scene().hints.empty());

        user.click("Resign");
        user.click("Yes, resign");
        QCOMPARE(user.result(), "You resigned.");
        user.click("Rematch");
        QCOMPARE(user.play().pairing().soleHuman(), Color::Black);
        QCOMPARE(user.window().context().tabs.count(), 1);
        QCOMPARE(user.notice(), "");
    }

    void resigningToABareKingIsADraw() {
        const WindowDriver user;
        playFrom(user, "4k3/8/8/8/8/8/8/4K2R w", "No clock");
        user.click("Resign");
        user.click("Yes, resign");
        QCOMPARE(user.document().game().result(), Result::Draw);
    }

    void theComputerPlaysItselfAtChess960ToTheEnd() {
        const WindowDriver user;
        user.press(Command::NewGame);
        user.click("Watch two computers");
        user.click("Quick");
        user.choose("level", "Beginner");
        user.click("Chess960");
        user.click("Start the game");
        QVERIFY(isChess960Start(user.document().game().start().board()));
        QCOMPARE(user.document().game().variant(), Variant::Chess960);
        QTRY_VERIFY_WITH_TIMEOUT(user.play().outcome(), 200'000);
        QCOMPARE(user.document().game().result(), user.play().outcome()->result);
    }

    void playingFromHereLeavesTheOpenGameAlone() {
        const WindowDriver user;
        user.paste("1. e4 e5 2. Nf3 *");
        const Document& studied = user.document();
        user.press(Qt::Key_Right);
        user.press(Command::PlayFromHere);
        user.click("Start the game");
        user.dragMoves("c5");
        QCOMPARE(user.window().context().tabs.count(), 2);
        QVERIFY(user.mainLine().startsWith("c5"));
        QCOMPARE(mainLineOf(studied.game()), "e4 e5 Nf3");
        QVERIFY(!studied.isModified());
    }
};

ADOUBE_TEST(WholeGameTest)

} // namespace adoube::test

#include "whole_game_test.moc"
