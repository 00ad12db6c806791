#include "support/files.h"
#include "support/test_runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace adoube::test {

class ReviewCommandTest : public QObject {
    Q_OBJECT

    static ProgramRun run(const QStringList& arguments, const QByteArray& input = {}) {
        return runProgram(programPath("adoube-cli"), arguments, input);
    }

    static QString reviewed(const QString& file, const QByteArray& input = {}) {
        QFETCH_GLOBAL(QString, engine);
        const ProgramRun result = run({"review", file, "--engine", engine}, input);
        return result.exitCode == 0 ? QString::fromUtf8(result.output).simplified()
                                    : QString::fromUtf8(result.errors);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("engine");
        QTest::newRow("built in") << "";
        QTest::newRow("Stockfish") << "stockfish";
    }

    void theScholarsMateIsAllowedByABlunder() {
        const QString pgn = reviewed("-", "1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0");
        QVERIFY2(pgn.contains(QRegularExpression("Nf6 \\$4 \\{[^}]*Blunder: it allows mate in one\\. The "
                                                 "line is 4\\. Qxf7#\\. ?\\} \\( ?3\\.\\.\\. Q")),
                 qPrintable(pgn));
    }

    void morphysSacrificesAreNoMistakes() {
        const QByteArray opera =
            "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
            "9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 "
            "15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";
        const QString pgn = reviewed("-", opera);
        QVERIFY2(pgn.contains("[%review") && pgn.contains("17. Rd8#"), qPrintable(pgn));
        QVERIFY2(pgn.contains(QRegularExpression(R"(Qb8\+ \$3 \{[^}]*A sound sacrifice)")), qPrintable(pgn));
        QVERIFY2(!pgn.contains(QRegularExpression("1[0-7]\\. \\S+ \\$[24]")), qPrintable(pgn));
    }

    void theGiverOfARookIsJudgedFromLevel() {
        const QString pgn =
            reviewed("-", "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1\"]\n"
                          "1. e4 e5 2. Nf3 Nc6 3. Ba6 bxa6 *");
        QVERIFY2(
            pgn.contains(QRegularExpression("1\\. e4 \\{ ?\\[%eval \\S+\\] \\[%reviewed \\S+ 1\\] ?\\}")),
            qPrintable(pgn));
        QVERIFY2(
            pgn.contains(QRegularExpression("3\\. Ba6 \\$[24] \\{[^}]*it leaves the bishop on a6 hanging")),
            qPrintable(pgn));
    }

    void aReviewIsRepeatable() {
        const QByteArray game = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 *";
        const QString first = reviewed("-", game);
        QVERIFY2(first.contains("[%eval"), qPrintable(first));
        QCOMPARE(reviewed("-", game), first);
    }

    void anEngineWithoutScoresIsNamedAndReplaced() {
        const QString fake = '"' + programPath("fake-engine") + "\" scoreless";
        const ProgramRun result =
            run({"review", "-", "--engine", fake, "--nodes", "500"}, "1. f3 e5 2. g4 Qh4#");
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.errors.contains("fake-engine gave no score."));
        QVERIFY(result.output.contains("[%eval #-1]") && !result.output.contains("#-0"));
    }

    void anEngineThatIgnoresNodesIsStopped() {
        const QString fake = '"' + programPath("fake-engine") + "\" endless";
        const ProgramRun result = run({"review", "-", "--engine", fake, "--nodes", "1"}, "1. e4 *");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.output.contains("[%eval 0.07]"));
    }

    void faultsAreNamed() {
        const ProgramRun absent =
            run({"review", "-", "--engine", "no-such-engine", "--nodes", "500"}, "1. e4 *");
        QCOMPARE(absent.exitCode, 1);
        QVERIFY(absent.errors.contains("no-such-engine could not be started") &&
                absent.output.contains("[%eval"));
        QCOMPARE(run({"review", "-", "--game", "2"}, "1. e4 *").exitCode, 1);
        QCOMPARE(run({"review", "-", "--nodes", "many"}, "1. e4 *").exitCode, 2);
    }

    void positionNamesItsTermsAndSaysWhyAMoveIsIllegal() {
        const ProgramRun result = run({"position", "e4", "e5", "Nf3", "O-O"});
        QVERIFY(result.errors.contains("A man stands in the way of castling."));
        const QJsonArray expected{
            QJsonObject{{"name", "en-prise"}, {"side", "black"}, {"squares", QJsonArray{"e5"}}}};
        QCOMPARE(QJsonDocument::fromJson(result.output)["terms"].toArray(), expected);
    }
};

ADOUBE_TEST(ReviewCommandTest)

} // namespace adoube::test

#include "review_test.moc"
