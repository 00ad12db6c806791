#include "driver/real_desktop.h"
#include "driver/window_driver.h"
#include "panels/insights/trend_chart.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>

namespace adoube::test {

class ReviewingTest : public QObject {
    Q_OBJECT

    static constexpr auto legalsMate =
        "[TimeControl \"60+0\"]\n\n1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {[%clk 0:00:50]} 5. Nxe5 Bxd1 "
        "{[%clk 0:00:43]} 6. Bxf7+ Ke7 7. Nd5# 1-0";

    /// Games on different days, in which the user hangs a bishop.
    static QByteArray games(int count, const QString& more = {}) {
        QByteArray text;
        for (int day = 1; day <= count; ++day)
            text += QString("[White \"You\"]\n[Black \"Ann\"]\n[Date \"2024.01.%1\"]\n[Result "
                            "\"0-1\"]\n[Round \"%1\"]\n\n1. e4 e5 2. Ba6 bxa6 %2 0-1\n\n")
                        .arg(day, 2, 10, QChar('0'))
                        .arg(more)
                        .toUtf8();
        return text;
    }

    static void useBuiltInEngine(const WindowDriver& user) { user.settings().setAnalysisChoice({"Adoube"}); }

    static bool isOccupied(const WindowDriver& user, Square square) {
        return user.board().scene().pieces.pieceAt(square).has_value();
    }

    static bool says(const WindowDriver& user, const QString& label, const QString& words) {
        return user.waitUntil([&] { return user.textOf(label).contains(words); });
    }

    static void walkTo(const WindowDriver& user, const QString& move) {
        useBuiltInEngine(user);
        user.paste(legalsMate);
        user.press(Command::Review);
        QVERIFY(user.waitUntil([&] { return user.document().isModified(); }));
        user.click("Key moments");
        QVERIFY(user.textOf("momentHeading").contains("key moments"));
        QVERIFY(user.textOf("momentWords").contains("left the known openings with"));
        QCOMPARE(user.textOf("Blunders, Black"), "2");
        QVERIFY(user.textOf("Opening, Black").endsWith('%'));
        while (!user.textOf("momentHeading").contains(move))
            user.click("Next");
    }

private slots:
    void theWalkExplainsDrawsAndPlaysTheRefutation() {
        const WindowDriver user({.leastThought = std::chrono::milliseconds(20)});
        walkTo(user, "Bxd1");
        QVERIFY(user.textOf("momentWords").startsWith("Blunder: it allows mate in two."));
        QVERIFY(user.textOf("momentFacts").endsWith("Took 7 s"));
        QCOMPARE(user.board().scene().hints.at(1), (Shape{Square::C4, Square::F7, ShapeColor::Red}));
        const QString fen = user.fen();
        bool sawMate = false;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, [&] { sawMate = sawMate || isOccupied(user, Square::D5); });
        watcher.start(0);
        user.click("Show why");
        QVERIFY(user.waitUntil([&] { return sawMate && !isOccupied(user, Square::D5); }));
        QCOMPARE(user.fen(), fen);
        user.click("Back");
        QVERIFY(user.textOf("momentHeading").contains("g6?"));
        user.press(Command::Explore);
        QVERIFY(!user.find("reviewWalk"));
    }

    void aFailedRetryShowsTheReplyAndAHintComesInWords() {
        const WindowDriver user({.leastThought = std::chrono::milliseconds(20)});
        walkTo(user, "Bxd1");
        user.click("Try again");
        QStringList lines;
        connect(&user.document(), &Document::gameChanged, [&] { lines << user.mainLine(); });
        user.dragMoves("Qh4");
        QVERIFY(says(user, "feedback", "Qh4 fails: it "));
        QVERIFY(user.waitUntil(
            [&] { return user.page().workspace().exercise()->phase() == Exercise::Phase::Asking; }));
        QVERIFY2(lines.at(lines.size() - 2).contains("Qh4 "), qPrintable(lines.join('\n')));
        user.click("Hint");
        QVERIFY(user.textOf("prompt").contains("Look "));
    }

    void aThreatIsToldInWords() {
        const WindowDriver user;
        useBuiltInEngine(user);
        user.paste("1. e4 e5 2. Bc4 Bc5 3. Qh5 *");
        user.press(Command::Last);
        user.click("Threat?");
        QVERIFY(says(user, "threatWords", "White threatens mate in one. The line is 4. Qxf7#."));
    }

    void theCoachStopsABlunderAndAsksForTheThreat() {
        WindowDriver user;
        user.press(Command::NewGame);
        user.click("Coach");
        user.click("Start the game");
        QVERIFY(isAided(user.document().game()));
        const Pairing pairing = user.play().pairing();
        user.page().workspace().startGame(Game(positionOf("r5k1/pp3ppp/8/8/3n4/8/PP3PPP/R2K3R w")), pairing);
        user.dragMoves("Ke1");
        QVERIFY(says(user, "coachWords", "What can Black do now?"));
        user.dragMoves("a6");
        QVERIFY(says(user, "coachWords", "a6 is not the danger. Look for a fork."));
        QCOMPARE(user.mainLine(), "Ke1");
        user.dragMoves("Nc2");
        QVERIFY(says(user, "coachWords", "Yes, 1... Nc2+. Your move 1. Ke1 is a blunder: it allows a fork."));
        user.click("Try again");
        QCOMPARE(user.mainLine(), "");
        QVERIFY(!user.find("coachWords"));

        // The coach comes back with a recovered game.
        user.dragMoves("Ke1");
        QVERIFY(says(user, "coachWords", "What can Black do now?"));
        user.relaunch();
        user.goTo("Home");
        QVERIFY(user.waitUntil([&] { return user.button("Resume the game") != nullptr; }));
        user.click("Resume the game");
        QVERIFY(says(user, "coachWords", "What can Black do now?"));
        user.click("Play on");
        QVERIFY(user.waitForMyTurn());
        QCOMPARE(user.document().game().mainLine().size(), 2U);
    }

    void theCoachAcceptsAnotherCaptureOfTheSamePiece() {
        const WindowDriver user;
        user.settings().setNewGameChoice({.hasCoach = true});
        user.press(Command::PlayComputer);
        const Pairing pairing = user.play().pairing();
        user.page().workspace().startGame(
            Game(positionOf("rnb1kbnr/ppppqppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3")), pairing);
        user.dragMoves("Qxf7");
        QVERIFY(says(user, "coachWords", "What can Black do now?"));
        user.dragMoves("Kxf7");
        QVERIFY(says(user, "coachWords", "Yes, 3... Kxf7."));
    }

    void aPauseHidesTheHint() {
        const WindowDriver user;
        user.press(Command::PlayComputer);
        user.press(Command::Hint);
        QVERIFY(says(user, "coachWords", "Ask again"));
        user.press(Command::Pause);
        QVERIFY(user.play().isPaused() && !user.find("coachWords"));
    }

    void theCoachLetsASoundMovePass() {
        const WindowDriver user;
        user.settings().setNewGameChoice({.hasCoach = true});
        user.press(Command::PlayComputer);
        user.dragMoves("e4");
        QVERIFY(user.waitForMyTurn());
        QVERIFY(!user.find("coachWords") && user.page().workspace().playActivity()->coach());
    }

    void aSelectionIsReviewedIntoItsFile() {
        const WindowDriver user;
        useBuiltInEngine(user);
        writeFile(user.path("games.pgn"), games(3) + "[White \"Other\"]\n\n1. g4 *\n");
        user.openFile(user.path("games.pgn"));
        user.press(Command::SearchGames);
        user.type("Ann");
        QVERIFY(says(user, "gameCount", "3 of 4"));
        user.click("Review…");
        user.click("Start the review");
        QVERIFY(user.waitUntil([&] { return hasCurrentReview(user.document().game()); }));
        QCOMPARE(readFile(user.path("games.pgn")).count("[AdoubeReview"), 3);
        QVERIFY(!user.document().isModified());
    }

    void unsavedGamesMustBeSavedFirst() {
        const WindowDriver user;
        user.paste(games(2));
        user.action(Command::ReviewGames).trigger();
        QVERIFY(user.notice().contains("first save these games"));
    }

    void anEngineThatFailsPausesTheBatch() {
        const WindowDriver user;
        const QString engine =
            user.window().context().engines.add({"Remote", {programPath("fake-engine"), {"crash"}}});
        user.settings().setAnalysisChoice({engine});
        writeFile(user.path("games.pgn"), games(3));
        user.openFile(user.path("games.pgn"));
        user.action(Command::ReviewGames).trigger();
        user.click("Start the review");
        QVERIFY(says(user, "batchStatus", "paused after 0 of 3"));
        QCOMPARE(user.notice(), "Remote has quit unexpectedly. The review is paused.");
        user.click("Stop");
        QVERIFY(user.waitUntil([&] { return !user.find("batchStatus"); }));
        QCOMPARE(readFile(user.path("games.pgn")), games(3));
    }

    void aKilledBatchKeepsItsReviewsAndResumes() {
        RealDesktop desktop;
        WindowDriver user;
        const QString path = user.path("games.pgn");
        const QByteArray original = games(28, "3. Nf3 Nc6 4. d4 exd4 5. Nxd4 Nf6");
        writeFile(path, original);
        Settings(desktop.settingsFile()).setAnalysisChoice({"Adoube"});
        desktop.start({path});
        QVERIFY(desktop.focusWindow("games.pgn"));
        desktop.xdotool({"key", "ctrl+alt+v", "Return"});
        const QDir journals(desktop.dataFolder() + "/reviews");
        const auto finished = [&] {
            const QStringList names = QDir(journals.path()).entryList({"*.reviewing"});
            return names.isEmpty() ? 0 : readFile(journals.filePath(names[0])).count("\"game\":");
        };
        QVERIFY(user.waitUntil([&] { return finished() >= 3; }));
        desktop.kill();
        const auto kept = finished();
        QCOMPARE(readFile(path), original);

        QDir().mkpath(user.environment().dataFolder);
        QVERIFY(QDir().rename(journals.path(), user.environment().dataFolder + "/reviews"));
        user.relaunch();
        QVERIFY(says(user, "batchStatus", QString("paused after %1 of 28").arg(kept)));
        QVERIFY(user.waitUntil([&] { return readFile(path).count("[AdoubeReview") == kept; }));
        user.click("Resume");
        QVERIFY(user.waitUntil([&] { return user.notice().startsWith("Reviewed 28 games"); }));
        QCOMPARE(readFile(path).count("[AdoubeReview"), 28);
    }

    void aFinishedGameIsReviewedByItselfAndStaysOneGame() {
        const WindowDriver user;
        user.press(Command::Preferences);
        user.click("Review each finished game");
        user.click("Close");
        user.startTwoPlayerGame();
        user.dragMoves("f3 e5 g4 Qh4");
        QVERIFY(user.waitUntil([&] { return hasCurrentReview(user.document().game()); }));
        QVERIFY(!user.document().isModified() && user.find("resultCard"));
        user.click("Review");
        QVERIFY(user.find("reviewWalk"));
        user.press(Command::CommentAfter);
        user.type("Alas");
        user.press(Command::Save);
        const QString myGames = user.window().context().myGames.path();
        QVERIFY(user.waitUntil([&] { return readFile(myGames).contains("Alas"); }));
        QCOMPARE(readFile(myGames).count("[Result "), 1);
    }

    void insightsInvitesAndThenLeadsToPositionsAndPractice() {
        const WindowDriver user;
        useBuiltInEngine(user);
        user.goTo("Insights");
        QVERIFY(user.waitUntil([&] { return user.button("Open a file of games…") != nullptr; }));
        QDir().mkpath(user.environment().dataFolder);
        const QByteArray drill = "[White \"You\"]\n[Result \"1/2-1/2\"]\n[FEN \"8/8/4k3/8/8/8/K7/3Q4 w - - 0 "
                                 "1\"]\n\n1. Qd7+ Kxd7 1/2-1/2\n";
        writeFile(user.window().context().myGames.path(), games(10) + drill);
        user.goTo("Insights");
        QVERIFY(user.waitUntil(
            [&] { return user.textOf("insightsStatus") == "10 games" && user.find("advice"); }));
        QVERIFY(user.find("advice")->accessibleDescription().startsWith("10 errors in 10 games."));
        QWidget* insights = user.tabs().currentWidget();

        auto* trend = user.find<TrendChart>("Accuracy over time");
        WindowDriver::click(*trend, trend->placeOf(2).toPoint());
        QVERIFY(says(user, "listingTitle", "3 Jan 2024 (1)"));
        user.click("Back");
        QVERIFY(user.waitUntil([&] { return user.find("All games") != nullptr; }));
        user.choose("Colour", "As Black");
        QVERIFY(user.waitUntil([&] { return !user.find("advice"); }));
        user.choose("Colour", "Both colours");
        QVERIFY(user.waitUntil([&] { return user.find("advice") != nullptr; }));
        user.clickOn("advice");
        QVERIFY(says(user, "listingTitle", "Pieces that you leave hanging (10)"));
        user.clickOn("example");
        QVERIFY(user.waitUntil([&] {
            return user.document().gameIndex() == 9 && isOccupied(user, Square::A6) &&
                   user.document().position().turn() == Color::Black;
        }));

        user.tabs().setCurrentWidget(insights);
        user.click("Practise these");
        QVERIFY(says(user, "prompt", "Ba6 here. Find a better move."));
        user.dragMoves("Nf3");
        QVERIFY(says(user, "count", "1 of 1 at the first try"));
    }
};

ADOUBE_TEST(ReviewingTest)

} // namespace adoube::test

#include "reviewing_test.moc"
