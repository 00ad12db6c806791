#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

/// Positions that are not those of a standard game.
class OddPositionsTest : public QObject {
    Q_OBJECT

private slots:
    void aChess960FenNeedsNoFlag() {
        const QByteArray fen = readFile(sourcePath("tests/data/faults/chess960-midgame.fen")).trimmed();
        const ProgramRun run = runProgram(programPath("adoube-cli"), {"position", "--fen", fen});
        QVERIFY2(run.output.contains(fen), run.output.constData());
    }

    void aDiagramWithoutKingsIsPrinted() {
        const QString file = sourcePath("tests/data/pgn-cases-2/no-kings.pgn");
        const ProgramRun run = runProgram(programPath("adoube-cli"), {"convert", file, "--to", "fen"});
        QCOMPARE(run.output, "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1\n");
        QCOMPARE(run.exitCode, 0);
    }
};

ADOUBE_TEST(OddPositionsTest)

} // namespace adoube::test

#include "odd_positions_test.moc"
