#include "support/files.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

namespace adoube::test {

class ConvertBooksTest : public QObject {
    Q_OBJECT

    static ProgramRun piped(const QByteArray& input, const QStringList& options = {}) {
        return runProgram(programPath("adoube-cli"), QStringList{"convert", "-"} + options, input);
    }

private slots:
    void readsAScoreAtTheGivenOdds() {
        const ProgramRun run = piped("1 P-K4, P-K4; 2 R-Kt sq, Kt-KB3.", {"--odds", "knight", "--to", "san"});
        QCOMPARE(run.output, "e4 e5 Rb1 Nf6\n");
        QCOMPARE(run.exitCode, 0);
    }

    void namesTheLineOfAMisprintAndMarksWhatItAssumed() {
        const ProgramRun run =
            piped("1. P-K4    P-K4\n2. N-KB3   N-QB3\n3. R-N5    P-QR3\n4. BxN     QPxB\n");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.startsWith(
                     "-:3:4: White's move 3, “R-N5”, seems to be a misprint. Repairs: Bb5 (B-N5)"),
                 run.errors);
        QVERIFY2(run.output.contains("3. Bb5 {Assumed Bb5 for \"R-N5\""), run.output);
    }

    void saysThatAScoreFromADiagramCannotBePlayed() {
        const ProgramRun run = piped("31. R-K8ch RxR 32. QxR mate", {"--to", "san"});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.output, "\n");
        QVERIFY(run.errors.contains("diagram"));
    }

    void writesEachStyleAndReadsItBack() {
        const QByteArray games = readFile(sourcePath("resources/classics.pgn"));
        const QByteArray moves = piped(games, {"--to", "san"}).output;
        for (const auto& [style, phrase] : {std::pair("descriptive", "N-KB3"),
                                            {"classic", "Kt-KB3"},
                                            {"prose", "Knight to king's bishop's third."}}) {
            const QByteArray written = piped(games, {"--to", style}).output;
            QVERIFY(written.contains(phrase));
            const ProgramRun again = piped(written, {"--to", "san"});
            QCOMPARE(again.errors, "");
            QCOMPARE(again.output, moves);
        }
    }

    void neverReplacesABook() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("book.txt");
        writeFile(path, "1. P-K4 P-K4");
        QCOMPARE(runProgram(programPath("adoube-cli"), {"convert", path, "-o", path}).exitCode, 1);
        QCOMPARE(readFile(path), "1. P-K4 P-K4");
    }
};

ADOUBE_TEST(ConvertBooksTest)

} // namespace adoube::test

#include "convert_books_test.moc"
