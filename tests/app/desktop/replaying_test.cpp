#include "driver/window_driver.h"
#include "moves/moves_view.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QRegularExpression>
#include <QTableView>

namespace adoube::test {

class ReplayingTest : public QObject {
    Q_OBJECT

    static void openClassics(const WindowDriver& user) {
        user.press(Command::Classics);
        user.waitUntil([&] { return user.textOf("title") == "The Opera Game"; });
    }

private slots:
    void theOperaGameIsReplayedToMate() {
        const WindowDriver user;
        openClassics(user);
        for (int ply = 0; ply < 33; ++ply)
            user.click("Next move");
        QCOMPARE(sanOf(user.document().game(), user.document().cursor()), "Rd8#");
        QCOMPARE(user.board().scene().pieces,
                 boardPiecesOf(positionOf("1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b").board()));
        QCOMPARE(user.board().scene().check, Square::E8);
        QVERIFY(!user.action(Command::Next).isEnabled());
    }

    void autoplayRunsToTheEndAndStopsWhenTheReaderSteps() {
        const WindowDriver user;
        user.settings().setPreferences({.autoplayPace = std::chrono::milliseconds(10)});
        user.paste("1. e4 e5 2. Nf3 Nc6 *");
        user.click("Autoplay");
        QVERIFY(user.waitUntil([&] { return !user.action(Command::Autoplay).isChecked(); }));
        QCOMPARE(user.document().cursor(), user.document().game().endOfLine());

        user.settings().setPreferences({.autoplayPace = std::chrono::minutes(1)});
        user.press(Qt::Key_Space);
        QVERIFY(user.action(Command::Autoplay).isChecked());
        user.press(Qt::Key_Right);
        QVERIFY(!user.action(Command::Autoplay).isChecked());
    }

    void aClickInTheMoveListGoesThere() {
        const WindowDriver user;
        user.paste("1. e4 {Best by test.} e5 (1... c5 2. Nf3) 2. f4 *");
        MovesView& moves = user.page().side().moves();
        QCOMPARE(moves.toPlainText().simplified(), "1 e4 Best by test. 1 … e5 ▾ 1… c5 2. Nf3 2 f4");
        const Game& game = user.document().game();
        for (const NodeId id : {game.endOfLine(), game.children(game.mainLine()[0])[1], game.mainLine()[1]}) {
            user.click(*moves.viewport(), moves.moveRect(id).center());
            QCOMPARE(user.document().cursor(), id);
        }
    }

    void everyGameOfMorphysOpensAndReplays() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const WindowDriver user;
        user.openFile(referencePath("games/morphy.pgn"));
        QCOMPARE(user.find<QTableView>("Games")->model()->rowCount(), 463);
        QCOMPARE(user.notice(), "");
        const QString peer = runProgram(installedProgram("pgn-extract"),
                                        {"-s", "-F", "-C", "-w9999", referencePath("games/morphy.pgn")})
                                 .output;
        auto finalPositions = QRegularExpression("\"([^ ]+/[^ ]+ [wb]) [^\"]*\" }").globalMatch(peer);
        int atOdds = 0;
        for (std::size_t index = 0; index < 463; ++index) {
            QCOMPARE(user.document().gameIndex(), index);
            atOdds += user.textOf("odds").isEmpty() ? 0 : 1;
            user.press(Qt::Key_End);
            QCOMPARE(user.board().scene().pieces,
                     boardPiecesOf(positionOf(finalPositions.next().captured(1)).board()));
            user.press(Qt::Key_PageDown);
        }
        QCOMPARE(atOdds, 188);
    }
};

ADOUBE_TEST(ReplayingTest)

} // namespace adoube::test

#include "replaying_test.moc"
