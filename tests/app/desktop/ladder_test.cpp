#include "driver/window_driver.h"
#include "learning/ladder.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QSpinBox>

namespace adoube::test {

/// Plays the moves that it is given, and thinks that it is lost.
class ObligingEngine : public Engine {
public:
    explicit ObligingEngine(QStringList moves) : moves_(std::move(moves)) {}

    QString name() const override { return "Adoube"; }
    RequestId search(const SearchRequest& request) override {
        const Position& position = request.history.current();
        const Move move = moveOf(position, moves_[(position.moveNumber() - 1) % moves_.size()]);
        QTimer::singleShot(0, this, [this, move, turn = position.turn()] {
            emit lineFound({}, {.score = Score::centipawns(turn, -1500), .moves = {move}});
            emit moveChosen({}, move);
        });
        return {};
    }
    void cancel() override {}
    void newGame() override {}

private:
    QStringList moves_;
};

class LadderTest : public QObject {
    Q_OBJECT

    static PlayServices playing(const QString& moves) {
        return {.engines =
                    [moves](const EngineSpec&) { return std::make_unique<ObligingEngine>(moves.split(' ')); },
                .leastThought = {}};
    }

    static void answer(const WindowDriver& user, const QString& moves) {
        for (const QString& move : moves.split(' ')) {
            user.waitForMyTurn();
            user.dragMoves(move);
        }
    }

    static void playRung(const WindowDriver& user) {
        user.press(Command::Ladder);
        user.click("Play this rung");
    }

private slots:
    void theLadderFindsANewcomersLevelAndSurvivesARestart() {
        WindowDriver user(playing("f3 g4"));
        playRung(user);
        QCOMPARE(user.textOf("odds"), "White gives the queen");
        QCOMPARE(user.play().pairing().players[Color::White].strength, Elo{1800});
        answer(user, "e5");
        user.play().resign(Color::White);
        QCOMPARE(user.textOf("headline"), "You won");
        QVERIFY(!user.textOf("ladderNews").isEmpty());

        user.relaunchUntouched();
        user.click("Climb the ladder");
        QCOMPARE(user.textOf("Your progress"), "Won 1, drawn 0, lost 0");
        QVERIFY(user.textOf("previewDetail").contains("Game 2 of 4"));
        QVERIFY(user.textOf("rating").startsWith("Your rating will appear"));
        user.click("Play this rung");
        QVERIFY(difficultyOf(*ladderStepOf(user.document().game())) >
                user.progress().career().front().opposition);
    }

    void aChosenOpponentsOddsShrinkWithWinsAndGrowWithLosses() {
        const WindowDriver user(playing("f3 g4"));
        user.goTo("Ladder");
        user.click("Improver");
        QCOMPARE(user.textOf("previewTitle"), "Rung 1 of 7: Queen");
        user.click("Play this rung");
        answer(user, "e5");
        user.play().resign(Color::White);
        QCOMPARE(user.textOf("ladderNews"), "You climb to: Rook and knight.");
        user.click("Next ladder game");
        QCOMPARE(user.textOf("odds"), "White gives rook and knight");
        QCOMPARE(user.play().pairing().players[Color::White].strength, Elo{1000});
        answer(user, "e5");
        user.press(Command::Resign);
        user.click("Yes, resign");
        QCOMPARE(user.textOf("ladderNews"), "You go down to: Queen.");
        QCOMPARE(user.progress().career().size(), 2U);
        QCOMPARE(user.tabs().count(), 1);
    }

    void aGameWithAMoveTakenBackDoesNotCount() {
        const WindowDriver user(playing("f3 g4"));
        playRung(user);
        answer(user, "a6");
        user.waitForMyTurn();
        user.press(Command::TakeBack);
        answer(user, "e5");
        user.play().resign(Color::White);
        QCOMPARE(user.textOf("ladderNews"), "This game does not count on the ladder.");
        QVERIFY(user.progress().career().empty());
    }

    void aLevelResignsAHopelessGameButAGiverDoesNot() {
        const WindowDriver user(playing("a3 b3 c3 d3 e3 h3"));
        for (const bool givesOdds : {true, false}) {
            if (!givesOdds)
                user.paste("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/2B1KB2 w kq - 0 1");
            user.press(givesOdds ? Command::PlayAtOdds : Command::PlayFromHere);
            if (givesOdds)
                user.click("Queen");
            user.click("Black");
            user.click("Start the game");
            answer(user, "a6 b6 c6");
            user.waitForMyTurn();
            QCOMPARE(user.result(), givesOdds ? "" : "The computer resigned.");
        }
    }

    void fairOddsAreSuggestedAndTaken() {
        const WindowDriver user;
        user.press(Command::PlayAtOdds);
        user.choose("level", "Master");
        user.click("More odds and conditions");
        user.find<QSpinBox>("myRating")->setValue(indexOf(*levelReceiver(OddsKind::Rook, Elo{2400})));
        QCOMPARE(user.textOf("advice"), "You should receive: Queen's rook");
        user.click("Use these odds");
        user.click("Start the game");
        QCOMPARE(user.textOf("odds"), "White gives the queen's rook");
        QCOMPARE(user.board().orientation(), BoardSide::North);
    }
};

ADOUBE_TEST(LadderTest)

} // namespace adoube::test

#include "ladder_test.moc"
