#include "chaturanga/computer_player.h"
#include "chaturanga/record.h"
#include "driver/window_driver.h"
#include "page/four_handed_page.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QTableView>

namespace adoube::test {

class FourHandedTest : public QObject {
    Q_OBJECT

    static const FourHandedPage& pageOf(const WindowDriver& user) {
        const auto current = [&user] { return qobject_cast<FourHandedPage*>(user.tabs().currentWidget()); };
        if (!WindowDriver::waitUntil([&] { return current() != nullptr; }))
            qFatal("No four-handed game has opened.");
        user.settle();
        return *current();
    }

    static const FourHandedSession& sessionOf(const WindowDriver& user) { return pageOf(user).session(); }

    static QString movesOf(const WindowDriver& user) {
        const chaturanga::Game& game = sessionOf(user).game();
        return QString::fromStdString(toText(game.start, game.mainLine));
    }

    static void start(const WindowDriver& user, const QStringList& choices) {
        user.goTo("Play");
        user.click("Four-handed");
        for (const QString& choice : choices)
            choice.contains(':') ? user.clickOn(choice) : user.click(choice);
        user.click("Start the game");
        pageOf(user);
    }

    static void paste(const WindowDriver& user, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        user.press(Command::Paste);
    }

    /// Four people play on from this position.
    static void playFrom(const WindowDriver& user, const QString& position) {
        paste(user, "[Variant \"Four-handed chaturanga\"]\n[Position \"" + position + "\"]\n\n*");
        pageOf(user);
        user.click("Play from here");
        QVERIFY(sessionOf(user).isLive());
    }

    static void dragMove(const WindowDriver& user, chaturanga::Move move) {
        const std::size_t turns = sessionOf(user).game().length();
        user.drag(move.from, move.to);
        if (user.board().frame().picker)
            user.click(user.board().frame().picker->squareOf(static_cast<PieceKind>(*move.promotion)));
        if (sessionOf(user).game().length() == turns)
            user.click(move.exchange == chaturanga::Exchange::Yes ? "Exchange the kings"
                                                                  : "Keep the captive");
        QVERIFY(sessionOf(user).game().mainLine.turns.at(turns).turn.move == move);
    }

    static void dragMove(const WindowDriver& user, const char* move) {
        dragMove(user, *parseMove(sessionOf(user).position(), move));
    }

private slots:
    void theSetUpPageLeadsBackToTheOtherGames() {
        const WindowDriver user;
        user.goTo("Play");
        user.click("Four-handed");
        user.click("Shatranj");
        user.click("Start the game");
        QVERIFY(user.document().position().isShatranj());
    }

    void aWholeGameIsPlayedWithTheMouseAndSaved_data() {
        QTest::addColumn<QStringList>("choices");
        QTest::newRow("without the die") << QStringList{"Yellow: Medium"};
        QTest::newRow("with the die") << QStringList{"Yellow: Person", "Play with the die"};
    }

    void aWholeGameIsPlayedWithTheMouseAndSaved() {
        QFETCH(QStringList, choices);
        const WindowDriver user({.leastThought = {}, .seed = 1});
        start(user, choices);
        const FourHandedSession& session = sessionOf(user);
        QCOMPARE(user.board().orientation(), BoardSide::East);
        QCOMPARE(session.game().hasDie(), choices.size() > 1);
        while (user.waitUntil([&] { return !session.isLive() || session.awaitsPerson(); }) &&
               session.isLive()) {
            QVERIFY(user.textOf("headline").startsWith("Your move"));
            dragMove(user, *chooseTurn(session.game(), chaturanga::Strength::Medium, 1).move);
        }
        QVERIFY(user.textOf("headline").endsWith(" win"));
        QCOMPARE(user.textOf("advice"), "Both enemy kings have been taken.");
        QTRY_VERIFY(!pageOf(user).path().isEmpty());
        QVERIFY(chaturanga::parseRecord(readFile(pageOf(user).path()).toStdString())->mainLine ==
                session.game().mainLine);
        QTRY_VERIFY(QDir(user.path("data/recovery")).isEmpty());
    }

    void aMoveIsRefusedHintedAndTakenBack() {
        const WindowDriver user;
        start(user, {});
        user.drag(Square::G4, Square::E4);
        QVERIFY(user.notice().startsWith("A pawn goes one square"));
        dragMove(user, "g4-f4");
        QTRY_COMPARE(sessionOf(user).game().length(), 4U);
        user.click("Hint");
        QTRY_COMPARE(user.board().scene().hints.size(), 1U);
        user.click("Take back");
        QCOMPARE(movesOf(user), "");
        user.click("Resign");
        user.click("Yes, resign");
        QCOMPARE(user.textOf("headline"), "Green and Black win");
    }

    void theOldRulesAreExplainedAsTheyArise() {
        const WindowDriver user;
        const auto labels = [&user] { return user.board().scene().labels; };
        playFrom(user, "4bK3/1yP4bP1/8/yK6rK/6rP1/6gBrE/gP2gK1bByB1/1gH1rB4");
        dragMove(user, "Bd1-f3");
        QVERIFY(user.textOf("explanation").startsWith("The boat's triumph"));
        QVERIFY((labels() == std::vector<SquareLabel>{{Square::F3, "triumph"}}));

        playFrom(user, "4bK3/1yP3bP2/yE7/8/1rK6/8/2gP5/3gK4");
        QCOMPARE(user.textOf("yellowSeat"), "Frozen");
        dragMove(user, "Kb4-a5");
        QVERIFY(user.textOf("explanation").startsWith("Red's king has mounted Yellow's throne"));
        QCOMPARE(user.textOf("yellowSeat"), "Led by Red");

        playFrom(user, "4bK3/1yP4bP1/yE2rH4/8/7rK/8/2gP5/3gK4");
        dragMove(user, "Hd6xe8&");
        QVERIFY(user.textOf("explanation").startsWith("The kings are exchanged"));
        QCOMPARE(labels().size(), 2U);

        playFrom(user, "4bK3/8/8/1rP6/7rK/8/2gP5/3gK4");
        dragMove(user, "b5-a5=H");
        QCOMPARE(user.textOf("explanation"), "The pawn becomes a horse.");
    }

    void aRecordIsOpenedReplayedAndSaved_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("its own suffix") << "game.chaturanga";
        QTest::newRow("another suffix") << "game.txt";
    }

    void aRecordIsOpenedReplayedAndSaved() {
        QFETCH(QString, name);
        WindowDriver user;
        const QByteArray record = readFile(sourcePath("tests/data/stored/game-1.chaturanga"));
        writeFile(user.path(name), QByteArray(record).replace('\n', "\r\n").prepend("\xef\xbb\xbf"));
        user.window().openCommands().open(user.path(name));
        QCOMPARE(pageOf(user).title(), name);
        user.press(Qt::Key_Right);
        QCOMPARE(sessionOf(user).cursor(), 1U);
        auto* table = user.find<QTableView>("Moves");
        WindowDriver::click(*table->viewport(), table->visualRect(table->model()->index(1, 2)).center());
        QCOMPARE(sessionOf(user).cursor(), 6U);
        QVERIFY(user.textOf("explanation").endsWith("Yellow is frozen."));

        user.press(Command::SaveAs);
        user.typeLine(user.path("copy"));
        QTRY_VERIFY(user.notice().contains("copy.chaturanga"));
        QCOMPARE(readFile(user.path("copy.chaturanga")), record);

        user.window().close();
        user.relaunchUntouched();
        QTRY_VERIFY(user.window().findChild<FourHandedPage*>());
        QCOMPARE(user.window().findChild<FourHandedPage*>()->session().cursor(), 6U);
    }

    void aFaultyRecordIsReportedWithItsPlace() {
        const WindowDriver user;
        writeFile(user.path("bad.chaturanga"), "[Variant \"Four-handed chaturanga\"]\n\n1. g4-f4 a2-a4 *\n");
        user.window().openCommands().open(user.path("bad.chaturanga"));
        QTRY_VERIFY(
            user.notice().startsWith("“bad.chaturanga” cannot be opened. Line 3, column 10: “a2-a4”"));
    }

    void aGameInPlayComesBackAfterARestartWithItsThrow() {
        WindowDriver user;
        start(user, {"Green: Person", "Yellow: Person", "Black: Person", "Play with the die"});
        QTRY_VERIFY(sessionOf(user).awaitsPerson());
        dragMove(user, sessionOf(user).allowedMoves().front());
        QTRY_VERIFY(sessionOf(user).awaitsPerson());
        const QString moves = movesOf(user);
        const QString advice = user.textOf("advice");
        user.window().close();
        user.relaunchUntouched();
        QCOMPARE(movesOf(user), moves);
        QCOMPARE(user.textOf("advice"), advice);
        QVERIFY(sessionOf(user).awaitsPerson());
    }
};

ADOUBE_TEST(FourHandedTest)

} // namespace adoube::test

#include "four_handed_test.moc"
