#include "storage/game_file.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace adoube::test {

class VariantCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static ProgramRun cli(const QStringList& arguments, const QByteArray& input = {}) {
        return runProgram(programPath("adoube-cli"), arguments, input);
    }

    static QJsonObject position(const QStringList& arguments) {
        return QJsonDocument::fromJson(cli(QStringList{"position"} + arguments).output).object();
    }

private slots:
    void positionAndPerftKnowShatranj() {
        QCOMPARE(cli({"perft", "3", "--variant", "shatranj"}).output, "4176\n");
        const QJsonObject won =
            position({"--variant", "shatranj", "--fen", "r2k4/8/4K3/8/8/7R/8/8 w", "Rh8+", "Kc7", "Rxa8"});
        QCOMPARE(won["result"], "1-0");
        QCOMPARE(won["reason"], "bare-king");
        QCOMPARE(position({"--variant", "shatranj", "--fen", "R7/1k6/3K4/8/8/8/8/8 b", "Kxa8"})["reason"],
                 "both-bare");
        QVERIFY(cli({"position", "--variant", "shatranj", "e4"}).errors.contains("only one square"));
    }

    void positionAndPerftKnowTheFourHandedGame() {
        QCOMPARE(cli({"perft", "5", "--variant", "four-handed"}).output, "72090\n");
        const QJsonObject facts =
            position({"--variant", "four-handed",
                      "1. g4-f4 Ba1-c3 Ba8-c6 Bh8-f6 2. Kh4-g5 Bc3xa5 Bf6-d4 3. Bh1-f3 d2-d3 e7-e6"});
        QCOMPARE(facts["turn"], "red");
        QVERIFY(facts["legal_moves"].toArray().contains("Bf3xd1&"));
        const ProgramRun illegal = cli({"position", "--variant", "four-handed", "g4-f4", "a2-a4"});
        QCOMPARE(illegal.exitCode, 1);
        QVERIFY(illegal.errors.contains("Ply 2"));
        QVERIFY(cli({"perft", "1", "--variant", "four-handed", "--fen", "8/8/8/8/8/8/8/gKgK6"})
                    .errors.contains("Green has more than one king"));
    }

    void anUnknownVariantIsWrongUsage() {
        QCOMPARE(cli({"perft", "1", "--variant", "chaturanga"}).exitCode, 2);
        QCOMPARE(cli({"match", "built-in", "built-in", "--variant", "four-handed"}).exitCode, 2);
        QCOMPARE(cli({"match", "built-in", "built-in", "--variant", "shatranj", "--odds", "knight"}).exitCode,
                 2);
    }

    void fairyStockfishPlaysAMatchThatIsThenSearchedAndReviewed() {
        const QString fairy = installedProgram("fairy-stockfish");
        QVERIFY2(!fairy.isEmpty(), "It was not found. packaging/quickstart.sh test installs it.");
        const QString games = folder_.filePath("match.pgn");
        const ProgramRun run = cli({"match", programPath("adoube-engine"), fairy, "--variant", "shatranj",
                                    "--games", "2", "--nodes", "2000", "--play-out", "-o", games});
        QVERIFY2(run.exitCode == 0, run.errors);
        const GameSequence played = readGameFile(games)->games;
        QCOMPARE(played.size(), 2U);
        for (const GameRecord& record : played) {
            const Game& game = record.game();
            QVERIFY(record.problems().empty());
            QCOMPARE(game.variant(), Variant::Shatranj);
            QCOMPARE(automaticOutcome(game.history(game.endOfLine())).value().result, game.result());
        }
        const QString start = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1";
        QCOMPARE(cli({"search", games, "--count", "--fen", start, "--variant", "shatranj"}).output, "2\n");
        QCOMPARE(cli({"search", games, "--count", "--fen", start}).output, "0\n");
    }

    void anEngineWithoutShatranjSaysSo() {
        const ProgramRun run = cli({"match", "built-in", installedProgram("stockfish"), "--variant",
                                    "shatranj", "--games", "1", "--nodes", "100"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.errors.contains("does not play shatranj"));
    }

    void aReviewNamesThePiecesOfShatranj() {
        const QString path = folder_.filePath("blunder.pgn");
        writeFile(
            path,
            "[Variant \"Shatranj\"]\n[FEN \"3k4/pp6/2p5/8/2Q5/8/PP6/3K4 w - - 0 1\"]\n\n1. Qd5 cxd5 *\n");
        const QString review =
            QString::fromUtf8(cli({"review", path, "--engine", "built-in"}).output).simplified();
        QVERIFY2(review.contains("it leaves the firzan on d5 hanging"), qPrintable(review));
    }
};

ADOUBE_TEST(VariantCommandsTest)

} // namespace adoube::test

#include "variants_test.moc"
