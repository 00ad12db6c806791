#include "driver/window_driver.h"
#include "page/place_labels.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QListWidget>
#include <QScreen>

#include <fstream>
#include <sys/stat.h>
#include <thread>

namespace adoube::test {

/// The rail, the home page, the other places and the tabs.
class NavigationTest : public QObject {
    Q_OBJECT

    static QStringList titles(const WindowDriver& user) {
        QStringList all;
        for (const Page* page : user.tabs().pages())
            all << page->title();
        return all;
    }

    static QStringList terms(const WindowDriver& user) {
        QStringList all;
        for (const QListWidgetItem* item :
             user.find<QListWidget>("glossary")->findItems({}, Qt::MatchContains))
            all << item->text();
        return all;
    }

    static void quitAndStart(WindowDriver& user) {
        QVERIFY(user.window().close());
        user.relaunchUntouched();
    }

private slots:
    void fromAFirstLaunchEachGameIsAFewClicksAway() {
        WindowDriver user;
        user.relaunchUntouched();
        QCOMPARE(titles(user), {"Home"});
        user.click("Play the computer");
        QCOMPARE(user.play().pairing().soleHuman(), Color::White);
        user.goTo("Home");
        user.click("The Opera Game");
        QCOMPARE(user.document().game().tags().value("White"), "Paul Morphy");
        user.goTo("Home");
        user.click("Play at odds");
        user.click("Start the game");
        QCOMPARE(user.textOf("odds"), "Black gives pawn and move");
        QCOMPARE(titles(user),
                 QStringList({"You – Adoube (Casual)", "The Opera Game", "You – Adoube (Casual)"}));
    }

    void theComputerAnswersAMoveOnTheHomeBoard() {
        WindowDriver user;
        user.settings().setNewGameChoice({.opponent = Opponent::Person,
                                          .level = Level::Novice,
                                          .side = SideChoice::Black,
                                          .odds = OddsKind::Queen});
        user.relaunchUntouched();
        auto& board = *user.find<BoardView>("homeBoard");
        user.click(board, board.squareRect(Square::D2).center());
        user.click(board, board.squareRect(Square::D4).center());
        QVERIFY(user.waitUntil([&] { return user.document().game().mainLine().size() == 2; }));
        QVERIFY(user.mainLine().startsWith("d4 "));
        QCOMPARE(user.document().game().start(), Position());
        QCOMPARE(user.play().pairing().players[Color::Black].strength, Elo{800});
    }

    void everyPlaceTakesTheSameTabAndLightsItsButton() {
        const WindowDriver user;
        for (const Place place : allPlaces) {
            const QString name = PlaceLabel::of(place).name;
            user.goTo(name);
            QCOMPARE(user.tabs().current().place(), place);
            QCOMPARE(user.tabs().count(), 1);
            for (const QAbstractButton* button : user.find("rail")->findChildren<QAbstractButton*>())
                QCOMPARE(button->isChecked(), button->text() == name);
        }
    }

    void homeLeadsBackToAGameInPlay() {
        const WindowDriver user;
        user.startTwoPlayerGame();
        user.dragMoves("e4");
        user.click("New tab");
        QCOMPARE(titles(user), QStringList({"White – Black", "Home"}));
        user.click("Back to the game");
        QCOMPARE(user.mainLine(), "e4");
    }

    void closingTheLastTabLeadsHome() {
        const WindowDriver user;
        user.press(Command::Classics);
        user.press(Command::CloseTab);
        QCOMPARE(titles(user), {"Home"});
    }

    void theTabsComeBackAfterARestart() {
        WindowDriver user;
        writeFile(user.path("two.pgn"), "1. e4 e5 *\n\n1. d4 d5 2. c4 e6 *\n");
        user.openFile(user.path("two.pgn"));
        user.document().visit({1, 3});
        user.press(Command::Flip);
        user.paste("[White \"Pasted\"]\n\n1. f4 *");
        user.goTo("Learn");
        user.click("Castling");
        user.startTwoPlayerGame("5+3");
        user.dragMoves("Nf3 Nf6");
        user.goTo("Ladder");
        user.tabs().setCurrentIndex(1);
        const QStringList before = titles(user);
        QCOMPARE(before.size(), 5);

        quitAndStart(user);
        QTRY_COMPARE(titles(user), before);
        QCOMPARE(user.mainLine(), "f4");
        user.tabs().setCurrentIndex(0);
        QTRY_COMPARE(user.fen(), "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2");
        QCOMPARE(user.board().orientation(), BoardSide::North);
        user.tabs().setCurrentIndex(3);
        QTRY_COMPARE(user.mainLine(), "Nf3 Nf6");
        QVERIFY(user.play().isPaused());
    }

    void aTabKeepsItsEncodingAndItsPlaceWhileItLoads() {
        WindowDriver user;
        writeFile(user.path("two.pgn"), "1. e4 *\n\n[White \"Caf\xe9\"]\n\n1. d4 d5 *\n");
        user.page().workspace().loader().load(user.path("two.pgn"), 1, TextEncoding::named("cp1251"));
        QTRY_COMPARE(user.textOf("title"), "Cafй – Black");
        user.press(Command::Next);
        QVERIFY(user.window().close());
        // This window is closed before it has run its event loop, so its file is still on the way.
        QVERIFY(MainWindow(user.environment()).close());
        user.relaunchUntouched();
        QTRY_COMPARE(user.textOf("title"), "Cafй – Black");
        QCOMPARE(user.document().game().pathTo(user.document().cursor()).size(), 1U);
    }

    void allPastedGamesComeBack() {
        WindowDriver user;
        user.paste("1. e4 1-0\n\n1. d4 0-1\n\n1. c4 *");
        user.document().selectGame(1);
        quitAndStart(user);
        QCOMPARE(user.document().file().games.size(), 3U);
        QCOMPARE(user.mainLine(), "d4");
    }

    void aPipeIsNotOpenedAgain() {
        WindowDriver user;
        QCOMPARE(mkfifo(qPrintable(user.path("pipe")), 0600), 0);
        const std::jthread writer([&] { std::ofstream(user.path("pipe").toStdString()) << "1. e4 *\n"; });
        user.window().openCommands().open(user.path("pipe"));
        QTRY_COMPARE(user.mainLine(), "e4");
        quitAndStart(user);
        QCOMPARE(user.page().workspace().path(), "");
        QCOMPARE(user.mainLine(), "e4");
    }

    void aGameThatIsAskedForWinsOverTheOneThatComesBack() {
        WindowDriver user;
        writeFile(user.path("two.pgn"), "1. e4 e5 *\n\n1. d4 d5 *\n");
        user.openFile(user.path("two.pgn"));
        user.press(Command::Last);
        QVERIFY(user.window().close());
        MainWindow window(user.environment());
        window.openCommands().openAt(user.path("two.pgn"), 1);
        QCOMPARE(window.context().tabs.count(), 1);
        const Document& document = window.context().tabs.currentGamePage()->document();
        QTRY_COMPARE(document.gameIndex(), 1U);
        QCOMPARE(document.cursor(), NodeId::Root);
    }

    void leavingATimedGamePausesIt() {
        const WindowDriver user;
        user.startTwoPlayerGame("5+3");
        user.dragMoves("e4");
        user.goTo("Home");
        user.click("Back to the game");
        QVERIFY(user.play().isPaused());
        user.click("Continue");
        user.dragMoves("e5");
        QCOMPARE(user.mainLine(), "e4 e5");
    }

    void aPositionThatWasSetUpStaysUntilItIsPlayed() {
        const WindowDriver user;
        const QString fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
        user.paste(fen);
        user.press(Command::PlayFromHere);
        user.goTo("Home");
        user.tabs().setCurrentIndex(1);
        user.click("From a position");
        user.press(QKeySequence(Qt::Key_Return));
        QCOMPARE(titles(user).count("New game"), 1);
        user.click("Start the game");
        QCOMPARE(user.fen(), fen);
        QCOMPARE(titles(user).count("New game"), 0);
    }

    void twoPeopleSwapColoursInARematch() {
        const WindowDriver user;
        user.goTo("Play");
        user.click("A friend here");
        user.clickOn("whiteName");
        user.type("Ann");
        user.click("Start the game");
        user.dragMoves("f3 e5 g4 Qh4#");
        user.click("Rematch");
        QCOMPARE(titles(user), {"White – Ann"});
    }

    void aTabThatIsSavedWhileQuittingComesBack() {
        WindowDriver user;
        writeFile(user.path("one.pgn"), "1. e4 *\n");
        user.openFile(user.path("one.pgn"));
        user.dragMoves("d4");
        QVERIFY(!user.window().close());
        user.settle();
        user.click(*user.button("Save"), {8, 8});
        QVERIFY(user.waitUntil([&] { return !user.window().isVisible(); }));
        user.relaunchUntouched();
        QCOMPARE(titles(user), {"one.pgn"});
    }

    void aTabWhoseFileHasGoneSaysSo() {
        WindowDriver user;
        writeFile(user.path("gone.pgn"), "1. e4 *\n");
        user.openFile(user.path("gone.pgn"));
        QFile::remove(user.path("gone.pgn"));
        quitAndStart(user);
        QTRY_VERIFY(user.notice().endsWith("gone.pgn” does not exist."));
    }

    void myGamesAreShownAndOpenFromMySide() {
        const WindowDriver user;
        user.goTo("Play");
        user.click("Black");
        user.click("Start the game");
        QVERIFY(user.waitForMyTurn());
        user.dragMoves("a6");
        user.play().resign(Color::Black);
        user.press(Command::CloseTab);
        user.goTo("Games");
        user.click("Adoube (Casual) – You");
        QTRY_COMPARE(user.document().game().result(), Result::WhiteWins);
        QCOMPARE(user.board().orientation(), BoardSide::North);
        QVERIFY(user.textOf("occasion").contains(QRegularExpression("\\d+ \\w+ \\d{4}")));
    }

    void theGlossaryIsSortedAndSearchedByTerm() {
        const WindowDriver user;
        user.goTo("Glossary");
        QVERIFY(terms(user).size() > 20 && std::ranges::is_sorted(terms(user)));
        user.type("PIN");
        QCOMPARE(terms(user).first(), "Pin");
        QCOMPARE(user.textOf("previewTitle"), "Pin");
        const BoardScene start = user.find<BoardView>("preview")->scene();
        user.click("Next move");
        QVERIFY(user.find<BoardView>("preview")->scene() != start);
        user.type("xyz");
        QCOMPARE(user.textOf("previewTitle"), "No term matches");
    }

    void aTermOpensOnThePositionThatShowsIt() {
        const WindowDriver user;
        user.goTo("Glossary");
        user.type("double check");
        QVERIFY(user.find<BoardView>("preview")->scene().check);
        user.click("Back");
        QVERIFY(!user.find<BoardView>("preview")->scene().check);
    }

    void aFirstLaunchLeavesRoomForTheTitleBar() {
        const WindowDriver user;
        const MainWindow window({user.path("other.ini"), user.path("other")});
        QVERIFY(window.height() <= window.screen()->availableSize().height() - 40);
        // This is a screen of 1920 by 1080 at scale 2, less a title bar.
        QVERIFY(window.minimumSizeHint().height() <= 540 - 40 &&
                window.minimumSizeHint().width() <= 800 - 16);
    }
};

ADOUBE_TEST(NavigationTest)

} // namespace adoube::test

#include "navigation_test.moc"
