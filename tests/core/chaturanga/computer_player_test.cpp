#include "chaturanga/computer_player.h"
#include "chaturanga/record.h"
#include "support/test_runner.h"

namespace adoube::test {

class FourHandedPlayerTest : public QObject {
    Q_OBJECT

    using enum chaturanga::Strength;

    static QString choiceIn(const char* position, chaturanga::Strength strength) {
        const chaturanga::Game game{.start = *chaturanga::parsePosition(position)};
        return QString::fromStdString(toText(game.start, chooseTurn(game, strength, 1)));
    }

private slots:
    void everyStrengthTakesTheLastKing() {
        for (const chaturanga::Strength strength : chaturanga::allStrengths)
            QCOMPARE(choiceIn("4bK3/1gE6/3rH4/yK7/7rK/8/2gP5/8", strength), "Hd6xe8");
    }

    void itHelpsItsPartner() {
        for (const chaturanga::Strength strength : {Medium, Strong}) {
            QCOMPARE(choiceIn("4bK3/yHyP4bP1/yEyP6/8/1rK6/8/2gP5/3gK4", strength), "Kb4-a5");

            // Green's boat attacks only Yellow's king.
            QCOMPARE(choiceIn("4bK3/1yP4bP1/8/yK7/7rK/2gB5/gP3rH3/gK7", strength), "He2xc3");
        }
    }

    void itSavesItsKingFromTheArmyThatHasJustMoved() {
        chaturanga::Game game;
        for (const char* move : {"g4-f4", "Ba1-c3"})
            game.play({.move = *parseMove(game.lastPosition(), move)});
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const chaturanga::Position& position = game.lastPosition();
            const chaturanga::Position next = position.after(*chooseTurn(game, Medium, seed).move);
            QVERIFY((next.board().pieces(position.turn(), chaturanga::Kind::King) &
                     next.attackedBy(teamOf(next.turn())))
                        .empty());
        }
    }

    void itPlaysWhatTheDieAllowsOrPasses() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            chaturanga::Game game;
            game.useDie(seed);
            const chaturanga::Turn turn = chooseTurn(game, Medium, seed);
            QCOMPARE(turn.thrown, game.nextThrow());
            QCOMPARE(turn.move.has_value(), turn.thrown != chaturanga::Throw::Four);
            QVERIFY(!turn.move || throwFor(game.start.board().pieceAt(turn.move->from)->kind) == turn.thrown);
        }
    }

    void aStoppedSearchStillGivesALegalMove() {
        std::stop_source source;
        source.request_stop();
        const chaturanga::Game game;
        QCOMPARE(
            std::ranges::count(game.start.legalMoves(), chooseTurn(game, Strong, 1, source.get_token()).move),
            1);
    }

    void mediumBeatsEasy() {
        int wins = 0;
        std::uint32_t seed = 0;
        for (int number = 0; number < 20; ++number) {
            const auto team = static_cast<chaturanga::Team>(number % 2);
            chaturanga::Game game;
            while (!game.outcome())
                game.play(
                    chooseTurn(game, teamOf(game.lastPosition().turn()) == team ? Medium : Easy, ++seed));
            wins += game.outcome()->winner == team ? 1 : 0;
        }
        QVERIFY(wins >= 14);
    }
};

ADOUBE_TEST(FourHandedPlayerTest)

} // namespace adoube::test

#include "computer_player_test.moc"
