#include "driver/window_driver.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "text/built_in_games.h"
#include "text/four_handed_lesson.h"
#include "text/teaching.h"

#include <QAbstractButton>
#include <QAbstractItemView>

namespace adoube::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static const Exercise& exerciseOf(const WindowDriver& user) {
        return *user.page().workspace().exercise();
    }

    static void dragAndWait(const WindowDriver& user, Move move) {
        user.dragMove(move);
        QVERIFY(user.waitUntil([&] { return exerciseOf(user).phase() != Exercise::Phase::Waiting; }));
    }

    /// Plays the learner's moves of every step, by whatever line the script has by then.
    static void finishLesson(const WindowDriver& user) {
        while (exerciseOf(user).phase() != Exercise::Phase::Finished) {
            if (exerciseOf(user).phase() == Exercise::Phase::TaskDone)
                user.click("Next");
            const Game& script = exerciseOf(user).task().script;
            NodeId node = NodeId::Root;
            for (const NodeId id : user.document().game().mainLine())
                node = script.childWith(node, user.document().game().move(id)).value();
            dragAndWait(user, script.move(*script.next(node)));
            QCOMPARE(user.textOf("feedback"), "Right.");
        }
    }

    static void choose(const WindowDriver& user, const QString& text) {
        user.goTo("History");
        user.click(text);
    }

private slots:
    void eachLessonOfThePathIsPlayedThrough() {
        const WindowDriver user;
        for (const char* text :
             {"Learn shatranj", "Try the new queen", "Play a game by Greco", "Hold Philidor's draw"}) {
            choose(user, text);
            QCOMPARE(user.page().place(), Place::History);
            finishLesson(user);
            user.click("Back to the history");
            QCOMPARE(user.tabs().current().title(), "History");
        }
    }

    void theOtherStopsStartTheirGames() {
        const WindowDriver user;
        choose(user, "Play from an opening array");
        QCOMPARE(user.document().position().moveNumber(), 13);
        choose(user, "Play with touch-move");
        QVERIFY(user.play().isUnderClubLaws());
        choose(user, "Take pawn and two moves");
        QCOMPARE(user.play().arbiter().odds()->kind, OddsKind::PawnAndTwo);
        choose(user, "Replay the Opera Game");
        QCOMPARE(user.page().title(), "The Opera Game");
    }

    void everyProblemIsSolvedInTurn() {
        const WindowDriver user;
        const QList<QStringList> rows = readTable("ancestors/mansubat.tsv");
        choose(user, "The bare king");
        for (qsizetype solved = 0; solved < rows.size(); ++solved) {
            QVERIFY(std::ranges::count(rows, user.fen(), [](const QStringList& row) { return row[1]; }) == 1);
            finishLesson(user);
            QVERIFY(automaticOutcome(user.document().game().history(user.document().cursor())));
            user.click("Next problem");
        }
        QVERIFY(user.button("The water wheel")->accessibleDescription().endsWith("Done"));
    }

    void anEquallyQuickWinIsAcceptedAndASlowerOneIsNot() {
        const WindowDriver user;
        const auto feedbackOn = [&user](const char* san) {
            dragAndWait(user, moveOf(user.document().position(), san));
            return user.textOf("feedback");
        };
        choose(user, "As-Suli's diamond");
        QCOMPARE(feedbackOn("Kc2"), "Not that move. Try again.");
        choose(user, "As-Suli's diamond, the short win");
        QCOMPARE(feedbackOn("Qb4"), "Fb4 is as good as Ka2.");
        finishLesson(user);
        QCOMPARE(user.document().game().mainLine().size(), 7U);
        choose(user, "Abu Na'im's mate");
        QCOMPARE(feedbackOn("Re6+"), "Not that move. Try again.");
    }

    void theFourHandedLessonIsPlayedThrough() {
        const WindowDriver user;
        choose(user, "Learn chaturanga");
        user.drag(Square::G1, Square::F1);
        QCOMPARE(user.textOf("previewDetail"), "Not that move. Try again.");
        for (const FourHandedStep& step : FourHandedStep::all()) {
            QCOMPARE(user.textOf("caption"), step.prompt);
            user.drag(step.move.from, step.move.to);
            QCOMPARE(user.textOf("caption"), step.closing);
            user.press(Qt::Key_Return);
        }
        QVERIFY(user.button("Start the game"));
        QVERIFY(user.progress().bestScore(AttemptKind::Lesson, FourHandedStep::lessonKey));
    }

    void eachRowOfTheMatingTableCanBePlayedOut() {
        const WindowDriver user;
        for (const MatingTableRow& row : matingTable()) {
            user.goTo("Learn");
            user.click(Teaching::ending(row));
            QVERIFY(user.fen().startsWith(QString::fromUtf8(row.example)));
            QVERIFY(user.play().awaitsHuman());
        }
    }

    void theFirstLessonNamesThePieces() {
        const WindowDriver user;
        user.goTo("Learn");
        user.click("The board");
        QCOMPARE(std::ranges::count(user.board().scene().labels, SquareLabel{Square::D8, "queen"}), 1);
        user.dragMoves("e4");
        QVERIFY(user.board().scene().labels.empty());
    }

    void twoLevelsAreWatchedWithTheTermsShown() {
        const WindowDriver user;
        user.goTo("Learn");
        user.click("Look on at two computers");
        user.choose("level", "Beginner");
        user.choose("whiteLevel", "Expert");
        user.click("5 seconds a move");
        user.click("Start the game");
        const auto& players = user.play().pairing().players;
        QCOMPARE(players[Color::White].strength, Elo{2000});
        QCOMPARE(players[Color::Black].strength, Elo{400});
        QCOMPARE(players[Color::Black].pace, std::chrono::seconds(5));
        QVERIFY(user.find("lookUp"));
    }
};

ADOUBE_TEST(HistoryTest)

} // namespace adoube::test

#include "history_test.moc"
