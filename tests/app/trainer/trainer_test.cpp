#include "engines/engine_finder.h"
#include "notation/fen.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"
#include "trainer/model.h"
#include "trainer/policy_trainer.h"
#include "trainer/teacher.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace adoube::test {

class TrainerTest : public QObject {
    Q_OBJECT

    static ProgramRun train(const QTemporaryDir& folder, const QString& positions, const QString& epochs) {
        return runProgram(programPath("adoube-trainer"), {sourcePath("resources/classics.pgn"), folder.path(),
                                                          "--positions", positions, "--epochs", epochs});
    }

private slots:
    void theTeacherScoresAsStockfishDoes() {
        const QTemporaryDir folder;
        const auto network = trainer::exportTeacherNetwork(findProgram("stockfish"), folder.path());
        if (!network)
            QSKIP("Stockfish 15.1 is not installed.");
        const auto teacher = std::make_unique<trainer::Teacher>(**network);
        std::mt19937 random(1);
        QByteArray commands;
        std::vector<double> pawns;
        while (pawns.size() < 40) {
            const Position position = randomGame(random, {}, static_cast<int>(1 + random() % 200)).current();
            if (position.inCheck())
                continue;
            commands += QByteArray::fromStdString("position fen " + toFen(position) + "\neval\n");
            pawns.push_back(teacher->outputFor(position) /
                            (position.turn() == Color::White ? 361.0 : -361.0));
        }
        const QString answers = runProgram(findProgram("stockfish"), {}, commands).output;
        auto printed = QRegularExpression("NNUE evaluation +([+-]\\S+)").globalMatch(answers);
        for (const double ours : pawns) {
            QVERIFY(printed.hasNext());
            QCOMPARE(QString::asprintf("%+.2f", ours).toDouble(), printed.next().captured(1).toDouble());
        }
    }

    void aTeacherWithoutANetworkIsNamed() {
        const QTemporaryDir folder;
        const auto network = trainer::exportTeacherNetwork(programPath("adoube-trainer"), folder.path());
        QVERIFY(!network && network.error().contains("adoube-trainer did not export"));
    }

    void theEvaluationLearnsToCountMaterial() {
        std::mt19937 random(1);
        std::vector<trainer::Sample> samples;
        while (samples.size() < 200) {
            const Position position = randomGame(random, {}, static_cast<int>(40 + random() % 60)).current();
            const Board& board = position.board();
            samples.emplace_back(
                position, 40 * (board.material(position.turn()) - board.material(opposite(position.turn()))));
        }
        const auto model = trainer::Model::create();
        trainer::Backpropagation backpropagation(*model);
        const double atFirst = backpropagation.forward(samples);
        constexpr int steps = 60;
        for (int step = 1; step <= steps; ++step) {
            backpropagation.descend({{.highestRate = 0.02F}, step, static_cast<double>(step) / steps},
                                    trainer::OutputLayer::Trained);
            backpropagation.forward(samples);
        }
        QVERIFY(backpropagation.forward(samples) < atFirst / 10);
    }

    void thePolicyIsLearntFromRatedGames() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("rated.pgn"), "[WhiteElo \"1500\"]\n\n1. a4 e5 2. Ra3 *\n");
        const auto games = trainer::readGames(folder.filePath("rated.pgn"));
        const auto examples = trainer::examplesOf(trainer::choicesIn(*games));
        QCOMPARE(examples.size(), 2U);
        const auto fit = std::make_unique<trainer::PolicyTrainer>();
        QVERIFY(fit->metricsOn(examples).crossEntropy > 2);
        while (fit->epochsDone() < 150)
            fit->runEpoch(examples, 150);
        QVERIFY(fit->metricsOn(examples).crossEntropy < 0.5);
    }

    void aHeldOutGameAndItsCopiesAreNotLearnt() {
        const QTemporaryDir folder;
        const QByteArray usual = "[WhiteElo \"1500\"]\n\n1. e4 e5 2. Nf3 *\n\n";
        const QByteArray heldOut = "[WhiteElo \"1500\"]\n\n1. a4 e5 2. Ra3 *\n\n";
        writeFile(folder.filePath("masters.pgn"), usual);
        const auto policyFrom = [&](const QByteArray& games) {
            const QTemporaryDir output;
            writeFile(folder.filePath("rated.pgn"), games);
            runProgram(programPath("adoube-trainer"), {folder.filePath("masters.pgn"), output.path(),
                                                       "--amateurs", folder.filePath("rated.pgn")});
            return readFile(output.filePath("policy.bin"));
        };
        const QByteArray without = policyFrom(usual.repeated(9));
        QCOMPARE(without.size(), readFile(sourcePath("core/search/human/policy.bin")).size());
        QVERIFY(policyFrom(usual.repeated(9) + heldOut.repeated(2)) == without);
        QVERIFY(policyFrom(usual.repeated(8) + heldOut) != without);
    }

    void labellingAndTrainingResume() {
        const QTemporaryDir folder;
        QCOMPARE(train(folder, "600", "0").exitCode, 0);
        const QByteArray samples = readFile(folder.filePath("samples-1"));
        QCOMPARE(samples.size(), 600 * qsizetype{sizeof(trainer::Sample)});
        writeFile(folder.filePath("samples-1"), samples.chopped(5));
        QCOMPARE(train(folder, "600", "3").output.count("Epoch"), 3);
        QVERIFY(readFile(folder.filePath("samples-1")) == samples);
        const QByteArray weights = readFile(folder.filePath("weights.bin"));
        QCOMPARE(weights.size(), readFile(sourcePath("core/search/weights.bin")).size());

        QCOMPARE(train(folder, "600", "3").output, "");
        QVERIFY(readFile(folder.filePath("weights.bin")) == weights);
    }
};

ADOUBE_TEST(TrainerTest)

} // namespace adoube::test

#include "trainer_test.moc"
