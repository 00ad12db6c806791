#include "chaturanga/notation.h"
#include "random_games.h"
#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

class FourHandedRulesTest : public QObject {
    Q_OBJECT

    static chaturanga::Game played(const char* position, const QString& moves) {
        chaturanga::Game game{.start = *chaturanga::parsePosition(position)};
        for (const QString& move : moves.split(' ', Qt::SkipEmptyParts))
            game.play({.move = *parseMove(game.lastPosition(), move.toStdString())});
        return game;
    }

private slots:
    void movesAreCountedAsTheTableSays() {
        for (const QStringList& row : readTable("ancestors/chaturanga-perft.tsv")) {
            const chaturanga::Position position = *chaturanga::parsePosition(row[0].toStdString());
            QCOMPARE(toText(position), row[0].toStdString());
            QVERIFY2(perft(position, row[1].toInt()) == row[2].toULongLong(), qPrintable(row.join(' ')));
        }
        QCOMPARE(toText(chaturanga::Position()),
                 readTable("ancestors/chaturanga-perft.tsv")[0][0].toStdString());
    }

    void anImpossiblePositionIsRefusedWithItsCause() {
        using enum chaturanga::SetupError::Fault;
        using enum chaturanga::Army;
        using Row = std::pair<const char*, chaturanga::PositionError>;
        for (const auto& [text, error] :
             std::vector<Row>{{"8/8/8/8/8/8/8/rK6", chaturanga::PositionField::Placement},
                              {"8/8/8/8/8/8/8/rQ7", chaturanga::PositionField::Placement},
                              {"8/8/8/8/8/8/8/rK7 w", chaturanga::PositionField::Turn},
                              {"8/8/8/8/8/8/8/rK7 r q", chaturanga::PositionField::Thrones},
                              {"8/8/8/8/8/8/8/rK7 r - y", chaturanga::PositionField::Exchange},
                              {"8/8/8/8/8/8/8/rK7 r - x 0 0", chaturanga::PositionField::Counters},
                              {"8/8/8/8/8/8/8/8", chaturanga::SetupError{NoKings}},
                              {"8/8/8/8/8/8/8/gKgK6", chaturanga::SetupError{SeveralKings, Green}},
                              {"yByB6/8/8/8/8/8/8/gK7", chaturanga::SetupError{SeveralBoats, Yellow}},
                              {"8/bPbPbPbPbP3/8/8/8/8/8/gK7", chaturanga::SetupError{TooManyPawns, Black}},
                              {"8/8/8/8/8/8/8/gK6rP", chaturanga::SetupError{PawnBehindStart, Red}},
                              {"yK7/8/8/8/8/8/8/gK6rE", chaturanga::SetupError{CannotMove, Red}}})
            QVERIFY2(chaturanga::parsePosition(text).error() == error, text);
    }

    void eachDrawIsRuledOn() {
        using enum chaturanga::EndReason;
        QCOMPARE(played("8/8/5gK2/8/5gPrK1/2yK5/1bK6/8", "Kg4xf4").outcome()->reason, OnlyKings);
        QCOMPARE(played("gK7/8/8/8/8/8/8/1rE5rK r - x 199 80", "Kh1-h2").outcome()->reason, QuietPlies);
        const QString shuffle = "Kh1-h2 Ka8-a7 Kh2-h1 Ka7-a8 ";
        chaturanga::Game repeated = played("gK7/8/8/8/8/8/8/2rE4rK", shuffle + shuffle);
        QCOMPARE(repeated.outcome()->reason, Threefold);
        repeated.useDie(1);
        QVERIFY(!repeated.outcome());
    }

    void stakesAreCounted() {
        const auto redsStakes = [](const char* position, const char* moves) {
            const chaturanga::Game game = played(position, moves);
            return stakesOf(game, game.length())[chaturanga::Team::RedAndYellow];
        };
        QCOMPARE(redsStakes("bK7/bP7/8/8/8/8/4rK3/8", "Ke2-d1 Ka8-b8 Kd1-e2 Kb8-c8 Ke2-d1"), 1);
        QCOMPARE(redsStakes("bK7/bP7/8/8/8/8/4rK3/3gK4", "Ke2xd1"), 2);
        QCOMPARE(redsStakes("8/8/8/8/8/8/4rK3/3gK1rE2", "Ef1xd1"), 1);
        QCOMPARE(redsStakes("8/8/8/8/6rP1/8/4rK3/4gK3", "Ke2xe1"), 2);
        QCOMPARE(redsStakes("8/8/8/8/6rP1/8/4rK3/3gK4", "Ke2xd1"), 4);
    }

    void theDieIsFairAndGivesNoSecondThrow() {
        std::map<chaturanga::Throw, int> counts;
        chaturanga::Game game;
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            game.useDie(seed);
            ++counts[*game.nextThrow()];
            QCOMPARE(game.nextThrow(), chaturanga::Game(game).nextThrow());
        }
        for (const chaturanga::Throw thrown : chaturanga::allThrows)
            QVERIFY(counts[thrown] > 70);
    }

    void randomGamesKeepTheInvariants() {
        std::mt19937 random(4);
        int exchanges = 0;
        int thrones = 0;
        for (std::uint32_t number = 0; number < 200; ++number) {
            chaturanga::Game start;
            if (number % 2 == 1)
                start.useDie(number);
            const chaturanga::Game game = randomFourHandedGame(random, start);
            for (std::size_t turns = 1; turns <= game.length(); ++turns) {
                const chaturanga::Position& before = game.positionAt(turns - 1);
                const chaturanga::Position& after = game.positionAt(turns);
                const auto nonKings = [](const chaturanga::Position& position, chaturanga::Army army) {
                    return (position.board().pieces(army) & ~position.board().pieces(chaturanga::Kind::King))
                        .count();
                };
                QVERIFY(*chaturanga::parsePosition(toText(after)) == after);
                QCOMPARE(after.legalMoves().empty(), after.outcome().has_value());
                QVERIFY(before.stateOf(before.turn()) != chaturanga::ArmyState::Frozen);
                QVERIFY(before.setup().isExchangeOpen || !after.setup().isExchangeOpen);
                for (const chaturanga::Army army : chaturanga::allArmies) {
                    const bool isMovers = teamOf(army) == teamOf(before.turn());
                    QVERIFY(isMovers ? nonKings(after, army) == nonKings(before, army)
                                     : nonKings(after, army) <= nonKings(before, army));
                    QVERIFY(after.setup().isMounted[army] || !before.setup().isMounted[army]);
                }
            }
            exchanges += game.lastPosition().setup().isExchangeOpen ? 0 : 1;
            thrones += std::ranges::count(game.lastPosition().setup().isMounted, true) > 0 ? 1 : 0;
        }
        QVERIFY(exchanges > 0 && thrones > 0);
    }
};

ADOUBE_TEST(FourHandedRulesTest)

} // namespace adoube::test

#include "rules_test.moc"
