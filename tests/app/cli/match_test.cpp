#include "storage/game_file.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

namespace adoube::test {

class MatchCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString output() const { return folder_.filePath(QString(QTest::currentTestFunction()) + ".pgn"); }

    ProgramRun match(const QStringList& arguments) const {
        return runProgram(programPath("adoube-cli"),
                          QStringList{"match", "-o", output(), "--jobs", "1"} + arguments);
    }

private slots:
    void eachOpeningIsPlayedFromBothSides() {
        const ProgramRun run = match({"built-in", programPath("adoube-engine"), "--games", "4", "--nodes",
                                      "3000", "--second", "UCI_Elo=400"});
        QCOMPARE(run.output, "Adoube v adoube-engine (400): +4 =0 -0, 100.0%, Elo +inf +/- inf\n");
        const GameSequence games = readGameFile(output())->games;
        const auto opening = [&](std::size_t index) {
            return mainLineOf(games[index].game()).section(' ', 0, 7);
        };
        QVERIFY(opening(0) == opening(1) && opening(2) == opening(3) && opening(0) != opening(2));
        QCOMPARE(games[0].tags().value("White"), games[1].tags().value("Black"));
    }

    void theFirstEngineGivesTheOddsOnAClock() {
        QCOMPARE(
            match({"built-in", "stockfish", "--games", "2", "--tc", "0.2+0.002", "--odds", "pawn-and-two"})
                .exitCode,
            0);
        const GameSequence games = readGameFile(output())->games;
        QCOMPARE(games.size(), 2U);
        for (const GameRecord& game : games) {
            QCOMPARE(game.odds(), oddsOf(OddsKind::PawnAndTwo));
            QCOMPARE(game.tags().value("Black"), "Adoube");
        }
    }

    void aSequentialTestStopsEarly() {
        const ProgramRun run =
            match({"built-in", "built-in", "--nodes", "2000", "--first", "UCI_Elo=400", "--sprt", "0,100"});
        QVERIFY2(run.output.endsWith(", H0\n"), run.output);
        QVERIFY(readGameFile(output())->games.size() < 30);
    }

    void aFaultLosesTheGameAndIsNamed() {
        const ProgramRun run = match({"built-in", programPath("fake-engine") + " illegal", "--games", "2"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.errors.contains("fake-engine chose an illegal move.") && run.output.contains("+2 =0 -0"));
        QVERIFY(match({"built-in", "no-such-engine"}).output.contains("+1 =0 -0"));
        QCOMPARE(match({"built-in", "built-in", "--tc", "2+x"}).exitCode, 2);
    }
};

ADOUBE_TEST(MatchCommandTest)

} // namespace adoube::test

#include "match_test.moc"
