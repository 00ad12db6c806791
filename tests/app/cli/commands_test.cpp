#include "support/files.h"
#include "support/test_runner.h"
#include "text/odds_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace adoube::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static ProgramRun cli(const QString& line) {
        return runProgram(programPath("adoube-cli"), QProcess::splitCommand(line));
    }

    static QJsonObject position(const QString& line) {
        return QJsonDocument::fromJson(cli("position " + line).output).object();
    }

private slots:
    void positionTellsTheFacts() {
        const QJsonObject mate = position("f3 e7e5 g4 Qh4");
        QCOMPARE(mate["result"], "0-1");
        QCOMPARE(mate["reason"], "checkmate");
        QCOMPARE(mate["check"], true);
        QCOMPARE(mate["legal_moves"], QJsonArray());
        QVERIFY(mate["terms"].isArray());

        const QJsonObject repeated = position("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        QCOMPARE(repeated["result"], "*");
        QCOMPARE(repeated["claims"], QJsonArray{"threefold"});
        QCOMPARE(repeated["legal_moves"].toArray().size(), 20);

        const QJsonObject ending = position("--fen \"4k3/8/8/8/8/8/8/R3K3 w Q\" O-O-O");
        QCOMPARE(ending["fen"], "4k3/8/8/8/8/8/8/2KR4 b - - 1 1");
        QCOMPARE(ending["can_mate"], QJsonObject({{"white", true}, {"black", false}}));
    }

    void positionTakesAPass() {
        QCOMPARE(position("e4 -- d4")["fen"], "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2");
    }

    void perftCounts() {
        QCOMPARE(cli("perft 3").output, "8902\n");
        QCOMPARE(cli("perft 1 --chess960 --fen \"4k3/8/8/8/8/8/8/4K1R1 w K\"").output, "15\n");
    }

    void oddsListsTheLadder() {
        QCOMPARE(cli("odds").output.count('\n'), std::ssize(allStandardOdds));
        QCOMPARE(cli("odds rook --giver black").output,
                 "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQk - 0 1\n");
    }

    void oddsAreLabelled() {
        QCOMPARE(titleOf(OddsKind::PawnAndMove), "Pawn and move");
        QCOMPARE(labelOf(oddsOf(OddsKind::Knight)), "White gives the queen's knight");
        QCOMPARE(labelOf(oddsOf(OddsKind::PawnAndTwo)), "Black gives pawn and two moves");
        QCOMPARE(labelOf({OddsKind::RookAndPawn, Color::Black, 1}), "Black gives rook, pawn and the move");
    }

    void theStatusTellsWhoIsAtFault_data() {
        QTest::addColumn<int>("status");
        for (const char* line :
             {"position e5", "position --fen 8/8/8/8/8/8/8/8", "perft 1 --fen x", "convert no-such.pgn"})
            QTest::newRow(line) << 1;
        for (const char* line : {"dance", "perft", "perft x", "odds horse", "odds --giver red",
                                 "convert - --to x", "convert - --x"})
            QTest::newRow(line) << 2;
    }

    void theStatusTellsWhoIsAtFault() {
        const ProgramRun run = cli(QTest::currentDataTag());
        QTEST(run.exitCode, "status");
        QVERIFY(!run.errors.isEmpty());
    }

    void everyCommandHasAnExample() {
        for (const QString command : {"convert", "position", "perft", "odds"})
            QVERIFY(cli(command + " --help").output.contains("Example: adoube-cli " + command.toUtf8()));
    }
};

ADOUBE_TEST(CommandsTest)

} // namespace adoube::test

#include "commands_test.moc"
