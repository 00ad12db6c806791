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
        user.goTo("Play");
        user.click("Beginner");
        user.click("Start the game");
        while (user.waitForMyTurn() && !user.play().outcome()) {
            const NodeId before = user.document().cursor();
            user.dragMove(strongMove(user.document()));
            QVERIFY(user.document().cursor() != before);
        }
        QCOMPARE(user.textOf("headline"), "You won");
        QCOMPARE(user.result(), "Checkmate. White wins.");
        QVERIFY(user.mainLine().endsWith('#'));
        QCOMPARE(user.document().game().result(), Result::WhiteWins);
    }

    void theResultCardOffersTheNextStep() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.click("Queen's rook");
        QCOMPARE(user.textOf("caption"), "White starts without the rook on the a-file; you play Black. "
                                         "Against: Casual (1200). There is no clock.");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        user.play().resign(Color::White);
        user.click("Play at smaller odds");
        QCOMPARE(user.textOf("odds"), "White gives the queen's knight");
        QVERIFY(user.result().isEmpty());

        user.press(Command::PlayComputer);
        QCOMPARE(user.play().pairing().soleHuman(), Color::White);
        user.play().resign(Color::White);
        QCOMPARE(user.textOf("headline"), "You lost");
        user.click("Play an easier opponent");
        QCOMPARE(user.settings().newGameChoice().level, Level::Improver);
        QCOMPARE(user.page().title().count("Adoube (Improver)"), 1);
    }

    void friendsGiveTheirNamesAndTheBoardTurns() {
        const WindowDriver user;
        user.goTo("Home");
        user.click("Play a friend");
        user.clickOn("whiteName");
        user.type("Vera");
        user.click("Turn the board after each move");
        user.clickOn("blackName");
        user.typeLine("<b>Sonja");
        user.dragMoves("f3");
        QCOMPARE(user.board().orientation(), BoardSide::North);
        user.dragMoves("e5 g4 Qh4");
        QCOMPARE(user.page().title(), "Vera – <b>Sonja");
        QCOMPARE(user.textOf("headline"), "<b>Sonja won");
        user.press(Qt::Key_Escape);
        QVERIFY(user.result().isEmpty());
        user.click("New game");
        QCOMPARE(user.tabs().count(), 1);
    }

    void pawnAndMoveIsPlayedSavedAndReopened() {
        WindowDriver user;
        user.press(Command::PlayAtOdds);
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
        user.press(Command::PlayAtOdds);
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
        user.press(Command::PlayAtOdds);
        user.click("More odds and conditions");
        user.click("Pawn and three moves");
        user.click("I give them");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.mainLine(), "e4 -- d4 -- Bd3");
        QCOMPARE(user.board().orientation(), BoardSide::North);
    }

    void stockfishPlays() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.choose("engine", "Stockfish");
        user.click("Queen's rook");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.document().game().mainLine().size(), 1U);
        QCOMPARE(user.document().game().tags().value("White"), "Stockfish (Keen player)");
        QCOMPARE(user.notice(), "");
    }

    void thePageRemembersTheLastChoice() {
        WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.click("Queen's knight");
        user.click("Start the game");
        user.relaunch();
        user.press(Command::PlayAtOdds);
        QVERIFY(user.button("Queen's knight")->isChecked());
        QVERIFY(user.button("Black")->isChecked());
    }
};

ADOUBE_TEST(PlayingTest)

} // namespace adoube::test

#include "playing_test.moc"
