#include "core/play/fake_engine.h"
#include "match/match_table.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

class MatchTableTest : public QObject {
    Q_OBJECT

    static PlayedGame played(const FakeEngine::Script& script, const Game& opening = Game()) {
        MatchRules rules{.nodes = 1};
        rules.players[Seat::First].engine = EngineSpec{"One"};
        rules.players[Seat::Second].engine = EngineSpec{"Two"};
        MatchTable table(rules, FakeEngine::factory(script));
        std::optional<PlayedGame> result;
        connect(&table, &MatchTable::finished, [&](const PlayedGame& game) { result = game; });
        table.play(opening, Color::Black);
        if (!QTest::qWaitFor([&] { return result.has_value(); }, testTimeoutMs))
            qFatal("The game did not end");
        return *result;
    }

private slots:
    void agreedScoresAreAdjudicated() {
        const Game game =
            played([](const SearchRequest&) { return Score::centipawns(Color::White, 900); }).game;
        QCOMPARE(game.mainLine().size(), 6U);
        QCOMPARE(game.result(), Result::WhiteWins);
        QCOMPARE(game.tags().value("Termination"), "adjudication");
        QCOMPARE(game.tags().value("Black"), "One");
    }

    void aFaultLosesTheGameAfterTheFreeMovesWereMade() {
        const PlayedGame result = played(
            [](const SearchRequest& request) -> FakeEngine::Answer {
                return request.limits.nodes ? FakeEngine::Answer(EngineFault::IllegalMove) : Score();
            },
            gameAt(oddsOf(OddsKind::PawnAndTwo)));
        QCOMPARE(mainLineOf(result.game), "e4 -- d4");
        QVERIFY(result.defaulter == Seat::First && result.fault == EngineFault::IllegalMove);
        QCOMPARE(result.game.result(), Result::WhiteWins);
        QCOMPARE(result.game.tags().value("Termination"), "rules infraction");
    }
};

ADOUBE_TEST(MatchTableTest)

} // namespace adoube::test

#include "match_table_test.moc"
