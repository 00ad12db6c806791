#include "driver/window_driver.h"
#include "support/test_runner.h"

namespace adoube::test {

class ConditionsTest : public QObject {
    Q_OBJECT

    static void chooseAlone(const WindowDriver& user, const QString& condition) {
        user.click("More odds and conditions");
        user.click(condition);
        user.click("Use the condition alone, with no other odds");
    }

    /// Between two people, White giving.
    static void startWith(const WindowDriver& user, const QString& condition, const QString& square) {
        user.press(Command::PlayAtOdds);
        user.click("A friend here");
        chooseAlone(user, condition);
        user.choose("conditionSquare", square);
        user.click("Start the game");
    }

    static void saveAndReopen(WindowDriver& user) {
        user.press(Command::Save);
        user.typeLine(user.path("game.pgn"));
        user.waitUntil([&] { return !user.document().file().path.isEmpty(); });
        user.relaunch();
        user.openFile(user.path("game.pgn"));
        user.press(Command::Last);
    }

private slots:
    void theGameEndsAsTheConditionSays_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("square");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("reason");
        const QString wrongMate = "Checkmate, but not in the agreed way. Black wins.";
        const QString taken = "The capped piece has been captured. Black wins.";
        const QString fools = "e4 f6 d4 g5 Qh5";
        QTest::newRow("pawn mates") << "Capped pawn" << "e2" << "e4 e6 d4 Ke7 Qh5 Kf6 f4 Be7 Bd3 a6 e5"
                                    << "Checkmate. White wins.";
        QTest::newRow("pawn taken") << "Capped pawn" << "g2" << "g4 d5 h3 Bxg4" << taken;
        QTest::newRow("pawn taken in passing") << "Capped pawn" << "g2" << "a3 h5 a4 h4 g4 hxg3" << taken;
        QTest::newRow("another man mates") << "Capped pawn" << "g2" << fools << wrongMate;
        QTest::newRow("knight mates")
            << "Capped knight" << "b1" << "Nc3 e6 Ne4 Ne7 a3 g6 Nf6" << "Checkmate. White wins.";
        QTest::newRow("the other knight mates")
            << "Capped knight" << "g1" << "Nc3 e6 Ne4 Ne7 a3 g6 Nf6" << wrongMate;
        QTest::newRow("on the square") << "Mate on a square" << "e8" << fools << "Checkmate. White wins.";
        QTest::newRow("off the square") << "Mate on a square" << "h8" << fools << wrongMate;
        QTest::newRow("the giver is mated")
            << "Mate on a square" << "e1" << "f3 e5 g4 Qh4" << "Checkmate. Black wins.";
    }

    void theGameEndsAsTheConditionSays() {
        QFETCH(QString, condition);
        QFETCH(QString, square);
        QFETCH(QString, moves);
        const WindowDriver user;
        startWith(user, condition, square);
        QVERIFY(user.textOf("laws").endsWith(square));
        const BoardScene& scene = user.board().scene();
        QCOMPARE(
            QString::fromStdString(namesOf(condition.startsWith("Capped") ? scene.capped : scene.target)),
            square);
        user.dragMoves(moves);
        QTEST(user.result(), "reason");
    }

    void aDrawIsTheGiversLoss() {
        const WindowDriver user;
        startWith(user, "Capped knight", "g1");
        user.dragMoves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        user.press(Command::ClaimDraw);
        QCOMPARE(user.result(), "The same position has occurred three times. At these odds, Black wins.");
    }

    void theCapFollowsItsPawnThroughASaveAndForbidsPromotion() {
        WindowDriver user;
        startWith(user, "Capped pawn", "g2");
        user.dragMoves("g4 h5 gxh5 g6 hxg6 a6 g7 a5");
        user.drag(Square::G7, Square::H8);
        QCOMPARE(user.notice(), "The capped pawn may not be promoted.");
        saveAndReopen(user);
        QCOMPARE(user.board().scene().capped, Bitboard(Square::G7));
        QCOMPARE(user.textOf("laws"), "White must mate with the pawn on g7");
    }

    void onlyTheBuiltInEnginePlaysToACondition() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        chooseAlone(user, "Capped pawn");
        user.choose("engine", "Stockfish");
        QVERIFY(user.textOf("caption").startsWith("Stockfish cannot play to a condition"));
        QVERIFY(!user.button("Start the game")->isEnabled());
        user.choose("engine", "Adoube");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.document().game().mainLine().size(), 1U);
        QVERIFY(user.board().scene().capped.any());
    }

    void piecesAreClickedOffTheBoard() {
        WindowDriver user;
        user.press(Command::NewGame);
        BoardView& preview = *user.find<BoardView>("preview");
        for (const Square square : {Square::G8, Square::E8, Square::A7, Square::D8, Square::D8, Square::H2})
            WindowDriver::click(preview, preview.squareRect(square).center());
        user.click("Start the game");
        QCOMPARE(user.fen(), "rnbqkb1r/1ppppppp/8/8/8/8/PPPPPPP1/RNBQKBNR w KQkq - 0 1");
        user.dragMoves("e4");
        QVERIFY(user.waitForMyTurn());
        saveAndReopen(user);
        QCOMPARE(user.textOf("odds"), "White plays without h2; Black plays without a7, g8");
        QCOMPARE(user.document().arbiter().giver(), Color::Black);
    }

    void theKingCastlesWithoutHisRookOnlyIfAgreed() {
        WindowDriver user;
        for (const bool isAgreed : {false, true}) {
            user.press(Command::PlayAtOdds);
            user.click("A friend here");
            user.click("Queen's rook");
            user.click("More odds and conditions");
            if (isAgreed)
                user.click("Allow castling without the missing rook");
            user.click("Start the game");
            user.dragMoves("d4 a6 Nc3 a5 Bf4 a4 Qd2 a3");
            user.drag(Square::E1, Square::C1);
            QCOMPARE(user.mainLine().endsWith("O-O-O"), isAgreed);
        }
        saveAndReopen(user);
        QCOMPARE(user.fen(), "rnbqkbnr/1ppppppp/8/8/3P1B2/p1N5/PPPQPPPP/2K2BNR b kq - 1 5");
        QCOMPARE(user.textOf("odds"), "White gives the queen's rook");
        user.press(Command::Analyse);
        QVERIFY(user.waitUntil([&] { return !user.page().workspace().analysis().lines().empty(); }));
        QCOMPARE(user.notice(), "");
    }
};

ADOUBE_TEST(ConditionsTest)

} // namespace adoube::test

#include "conditions_test.moc"
