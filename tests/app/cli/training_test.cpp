#include "support/files.h"
#include "support/test_runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace adoube::test {

class TrainingCommandsTest : public QObject {
    Q_OBJECT

    static ProgramRun run(const QStringList& arguments, const QByteArray& input = {}) {
        return runProgram(programPath("adoube-cli"), arguments, input);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", folder_.filePath("cache").toUtf8()); }

    void puzzlesAreFoundInGames() {
        const ProgramRun found =
            run({"puzzles", "-", "--nodes", "5000"},
                QByteArray("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n").repeated(2));
        const QStringList rows = QString(found.output).split('\n', Qt::SkipEmptyParts);
        QVERIFY(found.exitCode == 0 && rows.size() == 2 && rows[0] == "PuzzleId,FEN,Moves,Rating,Themes");
        QCOMPARE(rows[1].section(',', 1, 2),
                 "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3,g8f6 h5f7");
        QVERIFY(run({"puzzles", "--built-in"}).output.count('\n') > 3000);
        QCOMPARE(run({"puzzles"}).exitCode, 2);
    }

    void themesAreNamedAsOnLichess() {
        const QStringList start{"themes", "--fen", "4k3/r6p/8/3N4/8/8/7P/4K3 b - - 0 1"};
        QCOMPARE(run(start + QStringList{"a7a8", "d5c7", "e8d7", "c7a8"}).output,
                 "[\"advantage\",\"endgame\",\"fork\",\"short\"]\n");
        QCOMPARE(run(start + QStringList{"a7a8"}).exitCode, 1);
        QVERIFY(run(start + QStringList{"a7a8", "d5d6"}).errors.contains("Ply 2"));
    }

    void aRepertoireIsComparedWithGames() {
        const QString games = folder_.filePath("games.pgn");
        writeFile(games, "1. e4 e5 2. Nf3 *\n\n1. e4 e5 2. Qh5 *\n\n1. e4 e5 2. Bc4 *\n\n1. e4 c5 *\n\n");
        const QJsonObject report = QJsonDocument::fromJson(run({"repertoire", "-", "--colour", "white",
                                                                "--reference", games, "--games", games},
                                                               "1. e4 e5 2. Nf3 (2. Bc4) *")
                                                               .output)
                                       .object();
        QVERIFY(report["positions"] == 2 && report["coverage"] == 0.75);
        QCOMPARE(report["conflicts"][0]["moves"].toArray(), (QJsonArray{"Nf3", "Bc4"}));
        QVERIFY(report["gaps"].toArray().size() == 1 && report["gaps"][0]["move"] == "c5" &&
                report["gaps"][0]["share"] == 0.25);
        QVERIFY(report["deviations"].toArray().size() == 2 && report["deviations"][0]["move"] == "Qh5" &&
                report["deviations"][1]["by"] == "black");
        QCOMPARE(run({"repertoire", games}).exitCode, 2);
    }

    void aRatingAddsTheLikelyMoves() {
        const auto likelyAfter = [&](const QStringList& words) {
            return QJsonDocument::fromJson(run(QStringList{"position"} + words).output)["likely"];
        };
        const QJsonArray moves = likelyAfter({"--rating", "1500", "e4", "d5", "Nc3", "dxe4"}).toArray();
        QCOMPARE(moves[0]["uci"].toString(), "c3e4");
        double sum = 0;
        for (double last = 1; const QJsonValue move : moves) {
            QVERIFY(move["chance"].toDouble() <= last);
            sum += last = move["chance"].toDouble();
        }
        QVERIFY(std::abs(sum - 1) < 1e-4);
        QCOMPARE(likelyAfter({"--rating", "1500"}).toArray().size(), 20);
        QCOMPARE(likelyAfter({"--rating", "1500", "f3", "e5", "g4", "Qh4"}), QJsonArray());
        QVERIFY(likelyAfter({"e4"}).isUndefined());
        QCOMPARE(run({"position", "--rating", "strong"}).exitCode, 2);
        QCOMPARE(run({"position", "--rating", "1500", "--variant", "shatranj"}).exitCode, 2);
    }

    void theTablesAnswerAndJudgeAReview() {
        SKIP_WITHOUT_REFERENCE_DATA();
        const QString tables = referencePath("syzygy");
        const auto probe = [&](const QString& fen) {
            return QJsonDocument::fromJson(run({"position", "--syzygy", tables, "--fen", fen}).output)
                .object()
                .value("tablebase");
        };
        QCOMPARE(probe("8/8/8/8/8/2k5/8/KBN5 w - - 0 1").toObject(), (QJsonObject{{"wdl", 2}, {"dtz", 58}}));
        QVERIFY(probe("8/8/8/8/8/3k4/8/KQ6 b - - 0 1").toObject()["dtz"].toInt() < 0 &&
                probe("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1").isNull());
        QCOMPARE(run({"position", "--syzygy", folder_.path()}).exitCode, 1);
        const QByteArray review = run({"review", "-", "--syzygy", tables, "--nodes", "1"},
                                      "[FEN \"8/8/4k3/8/8/4K3/4P3/8 w - - 0 1\"]\n\n1. Kf2 *")
                                      .output;
        QVERIFY2(review.contains("Kf2 $4"), review);
    }
};

ADOUBE_TEST(TrainingCommandsTest)

} // namespace adoube::test

#include "training_test.moc"
