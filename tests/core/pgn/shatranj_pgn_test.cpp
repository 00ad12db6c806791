#include "game/shatranj_starts.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "support/games.h"
#include "support/test_runner.h"

namespace adoube::test {

class ShatranjPgnTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualStartNeedsOnlyTheVariantTag() {
        const ParsedGame parsed = parseGame("[Variant \"shatranj\"]\n\n1. Be3 Be6 2. d3 *");
        QVERIFY(parsed.problems.empty());
        QCOMPARE(parsed.game.variant(), Variant::Shatranj);
        QVERIFY(!QString::fromStdString(writeGame(parsed.game)).contains("FEN"));
        QVERIFY(
            QString::fromStdString(writeGame(Game(parsed.game.start()))).contains("[Variant \"Shatranj\"]"));
    }

    void aMoveOfChessIsReportedAtItsPlace() {
        const ParsedGame parsed = parseGame("[Variant \"Shatranj\"]\n\n1. e3 e5 *");
        QCOMPARE(parsed.problems.at(0).fault, PgnFault::IllegalMove);
        QCOMPARE(parsed.problems.at(0).place, (TextPlace{3, 7}));
    }

    void aKingThatHasLostMayMakeOneMoreMove() {
        const ParsedGame parsed = parseGame("[Variant \"Shatranj\"]\n[FEN \"r2k4/8/4K3/8/8/7R/8/8 w - - 0 "
                                            "1\"]\n\n1. Rh8+ Kc7 2. Rxa8 Kb6 1-0");
        QVERIFY(parsed.problems.empty());
        QCOMPARE(automaticOutcome(parsed.game.history(parsed.game.endOfLine())),
                 (Outcome{Result::WhiteWins, EndReason::BareKing}));
    }

    void randomGamesAreWrittenAndReadBackWhole() {
        std::mt19937 random(7);
        for (std::size_t number = 0; number < 60; ++number) {
            Game game(startOf(allShatranjStarts[number % allShatranjStarts.size()]), Variant::Shatranj);
            const History played = randomGame(random, game.start(), 400);
            NodeId last = NodeId::Root;
            for (const Move move : played.moves())
                last = game.add(last, move);
            const ParsedGame again = parseGame(writeGame(game));
            QVERIFY(again.problems.empty());
            QVERIFY(again.game.sameTree(game));
        }
    }
};

ADOUBE_TEST(ShatranjPgnTest)

} // namespace adoube::test

#include "shatranj_pgn_test.moc"
