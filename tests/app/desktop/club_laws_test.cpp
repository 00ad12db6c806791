#include "driver/window_driver.h"
#include "rules/legal_moves.h"
#include "support/positions.h"
#include "support/test_runner.h"

namespace adoube::test {

class ClubLawsTest : public QObject {
    Q_OBJECT

    static void chooseLaws(const WindowDriver& user, const QString& option = {}) {
        if (user.button("Club laws") == nullptr)
            user.click("Old club laws, such as touch-move");
        user.click("Club laws");
        if (!option.isEmpty())
            user.click(option);
        user.click("Start the game");
    }

    static void startFrom(const WindowDriver& user, const QString& fen, const QString& option = {}) {
        user.paste(fen);
        user.press(Command::PlayFromHere);
        user.click("A friend here");
        chooseLaws(user, option);
    }

private slots:
    void aTouchedPieceStaysLitAndMustMove() {
        const WindowDriver user;
        startFrom(user, startFen);
        QCOMPARE(user.textOf("laws"), "Club laws: touch-move");
        user.click(Square::G1);
        QCOMPARE(user.notice(), "Touch-move: you must move the piece on g1.");
        QCOMPARE(user.textOf("title"), "You must move the piece on g1");
        user.drag(Square::E2, Square::E4);
        user.typeLine("d4");
        QCOMPARE(user.board().scene().touched, Bitboard(Square::G1));
        QCOMPARE(user.mainLine(), "");
        user.drag(Square::G1, Square::G1);
        user.dragMoves("Nh3");
        QCOMPARE(user.mainLine(), "Nh3");
        QVERIFY(user.board().scene().touched.empty());
        QCOMPARE(user.notice(), "");
    }

    void aTouchedPieceGoesWhereTheUserClicksAfterARefusal() {
        const WindowDriver user;
        startFrom(user, startFen);
        for (const Square square : {Square::G1, Square::D2, Square::D4, Square::F3})
            user.click(square);
        QCOMPARE(user.mainLine(), "Nf3");
    }

    void aTouchedEnemyMustBeTaken() {
        const WindowDriver user;
        startFrom(user, startFen);
        user.dragMoves("e4 d5");
        user.click(Square::D5);
        QCOMPARE(user.notice(), "Touch-move: you must take the piece on d5.");
        user.dragMoves("e5");
        user.dragMoves("exd5");
        QCOMPARE(user.mainLine(), "e4 d5 exd5");
    }

    void failingThatTheKingMovesIfHeCan() {
        const WindowDriver user;
        startFrom(user, startFen);
        user.click(Square::A1);
        QVERIFY(user.notice().endsWith("there is no penalty."));
        user.dragMoves("e4 e5 Nf3 Nc6 Bc4 Bc5");
        user.click(Square::A1);
        QVERIFY(user.notice().endsWith("your king must move, without castling."));
        user.drag(Square::E1, Square::G1);
        user.dragMoves("Ke2");
        QCOMPARE(user.mainLine(), "e4 e5 Nf3 Nc6 Bc4 Bc5 Ke2");
    }

    void jadoubeFreesATouchOnlyIfSaidFirst() {
        const WindowDriver user;
        startFrom(user, startFen);
        user.press(Command::Jadoube);
        QVERIFY(user.notice().startsWith("J'adoube"));
        user.click(Square::G1);
        user.dragMoves("e4");
        user.click(Square::G8);
        user.press(Command::Jadoube);
        QVERIFY(user.notice().startsWith("Too late"));
        user.dragMoves("e5");
        QCOMPARE(user.mainLine(), "e4");
    }

    void todaysLawsBindNoTouch() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.click(Square::G1);
        user.dragMoves("e4");
        QCOMPARE(user.mainLine(), "e4");
        QVERIFY(!user.action(Command::Jadoube).isEnabled());
    }

    void aWronglySetBoardIsSetAgainOnlyWithinFourMoves() {
        const QString wrong = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w kq - 0 1";
        const WindowDriver user;
        startFrom(user, wrong);
        user.dragMoves("a3 a6 b3 b6 c3 c6 d3");
        user.click("Setup mistake");
        QVERIFY(user.notice().startsWith("The pieces were on the wrong squares."));
        QCOMPARE(user.fen(), startFen);
        QVERIFY(user.play().isUnderClubLaws());
        user.click("Setup mistake");
        QCOMPARE(user.notice(), "The board was set up correctly.");

        startFrom(user, wrong);
        user.dragMoves("a3 a6 b3 b6 c3 c6 d3 d6");
        user.click("Setup mistake");
        QVERIFY(user.notice().endsWith("the game goes on."));
        QCOMPARE(user.mainLine(), "a3 a6 b3 b6 c3 c6 d3 d6");
    }

    void thePreviewShowsTheRemovedPieceFaintly() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.click("Pawn and move");
        QCOMPARE(user.board().scene().removed.occupied(), Bitboard(Square::F7));
        user.click("Queen's rook");
        QCOMPARE(user.board().scene().removed.occupied(), Bitboard(Square::A1));
        user.click("Start the game");
        QVERIFY(user.board().scene().removed.occupied().empty());
    }

    void forgottenOddsAreTakenOff() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.click("Pawn and move");
        chooseLaws(user, "Hide a setup mistake for me to find");
        QCOMPARE(user.fen(), startFen);
        QCOMPARE(user.textOf("odds"), "Black gives pawn and move");
        user.dragMoves("e4");
        QVERIFY(user.waitForMyTurn());
        user.press(Command::ClaimSetupError);
        QVERIFY(user.notice().startsWith("The pieces given as odds were left on the board."));
        QCOMPARE(user.fen(), "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    }

    void theEditorPointsOutAQueenOffHerColour() {
        const WindowDriver user;
        user.paste("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1");
        user.press(Command::SetUpPosition);
        QVERIFY(user.textOf("verdict").startsWith("A queen is on the wrong colour"));
    }

    void theWeakerSideDemandsMateInFifty() {
        const WindowDriver user;
        startFrom(user, "4k3/8/8/8/8/8/8/R3K3 w - - 70 60");
        QVERIFY(!user.action(Command::DemandMate).isEnabled());
        user.dragMoves("Ra2");
        user.click("Demand mate");
        QVERIFY(user.textOf("laws").endsWith("Moves left: 50 of 50"));
        std::mt19937 random(1);
        for (int ply = 0; ply < 100; ++ply) {
            QVERIFY(!user.play().outcome());
            const Position position = user.document().position();
            const MoveList moves = legalMoves(position);
            Move move;
            do {
                move = moves[random() % moves.size()];
            } while (position.capturedBy(move) || position.after(move).inCheck() ||
                     !hasLegalMove(position.after(move)));
            user.dragMove(move);
            QVERIFY(ply != 59 || user.textOf("laws").endsWith("Moves left: 20 of 50"));
        }
        QCOMPARE(user.result(), "No mate was given within fifty moves of the demand. The game is drawn.");
    }

    void aPawnBecomesOnlyALostPiece() {
        const WindowDriver user;
        startFrom(user, "8/1P6/7k/8/8/8/8/Q3K3 w - - 0 1", "Promote only to a captured piece");
        QVERIFY(user.textOf("laws").endsWith("A pawn promotes only to a captured piece"));
        user.dragMoves("b8=Q");
        QCOMPARE(user.notice(),
                 "Under the old law, a pawn may promote only to a piece that has been captured.");
        user.dragMoves("b8=R");
        QCOMPARE(user.mainLine(), "b8=R");
    }
};

ADOUBE_TEST(ClubLawsTest)

} // namespace adoube::test

#include "club_laws_test.moc"
