#include "driver/window_driver.h"
#include "engines/built_in_engine.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static Move strongMove(const Document& document) {
        BuiltInEngine engine;
        std::optional<Move> chosen;
        connect(&engine, &Engine::moveChosen, [&](RequestId, Move move) { chosen = move; });
        engine.search({.history = document.game().history(document.cursor()), .limits = {.depth = 7}});
        WindowDriver::waitUntil([&] { return chosen.has_value(); });
        return chosen.value();
    }

private slots:
    void aGameAgainstTheComputerIsPlayedToMate() {
        const WindowDriver user;
        user.click("Play the computer");
        user.choose("level", "Beginner");
        user.click("Start the game");
        while (user.waitForMyTurn() && !user.play().outcome()) {
            const NodeId before = user.document().cursor();
            user.dragMove(strongMove(user.document()));
            QVERIFY(user.document().cursor() != before);
        }
        QCOMPARE(user.notice(), "Checkmate. White wins.");
        QVERIFY(user.mainLine().endsWith('#'));
        QCOMPARE(user.document().game().result(), Result::WhiteWins);
    }

    void pawnAndMoveIsPlayedSavedAndReopened() {
        WindowDriver user;
        user.click("Play at odds");
        user.click("Pawn and move");
        user.click("Start the game");
        QCOMPARE(user.fen(), "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
        user.dragMoves("d4");
        QVERIFY(user.waitForMyTurn());
        user.click(Square::G1);
        user.click(Square::F3);
        QVERIFY(user.waitForMyTurn());
        const QString played = user.mainLine();
        QCOMPARE(played.split(' ').size(), 4);

        user.press(Command::Save);
        user.typeLine(user.path("odds.pgn"));
        QVERIFY(user.waitUntil([&] { return user.document().file().path == user.path("odds.pgn"); }));
        user.relaunch();
        user.openFile(user.path("odds.pgn"));
        QCOMPARE(user.mainLine(), played);
        QCOMPARE(user.textOf("odds"), "Black gives pawn and move");
    }

    void pawnAndTwoGivesTwoFreeMoves() {
        WindowDriver user;
        user.click("Play at odds");
        user.click("Pawn and two moves");
        user.click("Start the game");
        user.dragMoves("e4");
        QCOMPARE(user.textOf("title"), "Free move 2 of 2");
        user.drag(Square::D1, Square::H5);
        QCOMPARE(user.mainLine(), "e4 --");
        user.dragMoves("d4");
        QVERIFY(user.waitForMyTurn());
        const QString played = user.mainLine();
        QVERIFY(played.startsWith("e4 -- d4 "));

        user.press(Command::Save);
        user.typeLine(user.path("two"));
        QVERIFY(user.waitUntil([&] { return !user.document().file().path.isEmpty(); }));
        QVERIFY(readFile(user.path("two.pgn")).contains("rnbqkbnr/ppppp1pp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b"));
        user.relaunch();
        user.openFile(user.path("two.pgn"));
        QCOMPARE(user.mainLine(), played);
        QCOMPARE(user.textOf("odds"), "Black gives pawn and two moves");
    }

    void theComputerTakesItsFreeMovesWhenIGiveThem() {
        const WindowDriver user;
        user.click("Play at odds");
        user.click("Pawn and three moves");
        user.click("You");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.mainLine(), "e4 -- d4 -- Bd3");
        QCOMPARE(user.board().orientation(), BoardSide::North);
    }

    void stockfishPlays() {
        const WindowDriver user;
        user.click("Play at odds");
        user.choose("engine", "Stockfish");
        user.click("Queen's rook");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.document().game().mainLine().size(), 1U);
        QCOMPARE(user.document().game().tags().value("White"), "Stockfish (Keen player)");
        QCOMPARE(user.notice(), "");
    }

    void theDialogRemembersTheLastChoice() {
        WindowDriver user;
        user.click("Play at odds");
        user.click("Queen's knight");
        user.click("Start the game");
        user.relaunch();
        user.click("Play at odds");
        QVERIFY(user.button("Queen's knight")->isChecked());
        QVERIFY(user.button("Black")->isChecked());
    }
};

ADOUBE_TEST(PlayingTest)

} // namespace adoube::test

#include "playing_test.moc"
