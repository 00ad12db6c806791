#include "support/files.h"
#include "support/test_runner.h"

#include <QProcess>
#include <QRegularExpression>

namespace adoube::test {

class EngineProgramTest : public QObject {
    Q_OBJECT

    /// Everything up to and including the first line that starts with `awaited`.
    static QByteArray exchange(QProcess& engine, const QByteArray& commands, const QByteArray& awaited) {
        engine.write(commands);
        QByteArray heard;
        while (engine.canReadLine() || engine.waitForReadyRead()) {
            const QByteArray line = engine.canReadLine() ? engine.readLine() : QByteArray();
            heard += line;
            if (line.startsWith(awaited))
                return heard;
        }
        return {};
    }

private slots:
    void talksWhileItSearches() {
        QProcess engine;
        engine.start(programPath("adoube-engine"), {});
        QVERIFY(exchange(engine, "uci\n", "uciok").startsWith("id name Adoube"));
        exchange(engine,
                 "setoption name Threads value 2\nsetoption name Ponder value true\n"
                 "go ponder wtime 600000 btime 600000 nodes 200000\n",
                 "info depth 5");
        QVERIFY(!exchange(engine, "isready\n", "readyok").contains("bestmove"));
        QVERIFY(exchange(engine, "ponderhit\n", "bestmove").contains(" ponder "));
        exchange(engine, "position startpos moves f2f3 e7e5 g2g4\ngo infinite\n", "info depth 3");
        const QString ending = exchange(engine, "stop\n", "bestmove");
        QVERIFY2(ending.contains(QRegularExpression("score mate 1 .* pv d8h4\\s+bestmove d8h4")),
                 qPrintable(ending));
        engine.write("quit\n");
        QVERIFY(engine.waitForFinished());
        QCOMPARE(engine.exitCode(), 0);
    }

    void answersEveryGoAndExitsAtTheEndOfInput() {
        const ProgramRun run = runProgram(programPath("adoube-engine"), {},
                                          QByteArray("go infinite\nstop\n").repeated(20) +
                                              "position fen nonsense\ngo\nposition startpos\ngo infinite");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output.count("bestmove"), 22);
        QCOMPARE(run.output.count("bestmove 0000"), 1);
    }

    void benches() {
        const ProgramRun run = runProgram(programPath("adoube-engine"), {"bench", "3"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(QString(run.output).contains(QRegularExpression("^\\d+ nodes \\d+ nps")));
    }

    void rejectsWrongUsage() {
        QCOMPARE(runProgram(programPath("adoube-engine"), {"bench", "deep"}).exitCode, 2);
    }
};

ADOUBE_TEST(EngineProgramTest)

} // namespace adoube::test

#include "program_test.moc"
