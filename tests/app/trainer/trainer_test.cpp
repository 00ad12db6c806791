#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"
#include "trainer/policy_trainer.h"
#include "trainer/training.h"

#include <QTemporaryDir>

namespace adoube::test {

class TrainerTest : public QObject {
    Q_OBJECT

    static ProgramRun train(const QTemporaryDir& folder, const QString& positions, const QString& epochs) {
        return runProgram(programPath("adoube-trainer"), {sourcePath("resources/classics.pgn"), folder.path(),
                                                          "--positions", positions, "--epochs", epochs});
    }

private slots:
    void theGradientIsTheSlopeOfTheLoss() {
        std::mt19937 random(1);
        const std::array samples{trainer::Sample::of(randomGame(random, {}, 31).current(), 0, 250)};
        const auto training = trainer::Training::create();
        trainer::Model& model = training->model;
        trainer::Model& gradient = training->momentum;
        trainer::lossOn(model, samples, &gradient);
        const auto unit = static_cast<std::size_t>(std::ranges::max_element(gradient.hiddenBiases) -
                                                   gradient.hiddenBiases.begin());
        const float bias = model.hiddenBiases[unit];
        const auto lossAt = [&](float step) {
            model.hiddenBiases[unit] = bias + step;
            return trainer::lossOn(model, samples);
        };
        const double derivative = (lossAt(0.01F) - lossAt(-0.01F)) / 0.02;
        QVERIFY(std::abs(derivative / gradient.hiddenBiases[unit] - 1) < 0.05);
    }

    void thePolicyIsLearntFromRatedGames() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("rated.pgn"),
                  QByteArray("[WhiteElo \"1500\"]\n\n1. a4 e5 2. Ra3 *\n\n").repeated(20));
        auto choices = trainer::readChoices(folder.filePath("rated.pgn"), trainer::DataSplit::Train);
        QCOMPARE(choices->size(), 36U);
        QCOMPARE(trainer::readChoices(folder.filePath("rated.pgn"), trainer::DataSplit::Validation)->size(),
                 4U);
        const auto fit = std::make_unique<trainer::PolicyTrainer>();
        QVERIFY(fit->metricsOn(*choices).crossEntropy > 2);
        for (int epoch = 0; epoch < 800; ++epoch)
            fit->runEpoch(*choices, epoch, 800);
        QVERIFY(fit->metricsOn(*choices).crossEntropy < 0.5);
        QCOMPARE(fit->exported().size(), readFile(sourcePath("core/search/human/policy.bin")).size());
    }

    void labellingAndTrainingResume() {
        const QTemporaryDir folder;
        QCOMPARE(train(folder, "200", "0").exitCode, 0);
        const QByteArray first = readFile(folder.filePath("samples-0"));
        writeFile(folder.filePath("samples-0"), first.chopped(5));
        QCOMPARE(train(folder, "600", "3").output.count("Epoch"), 3);
        QVERIFY(readFile(folder.filePath("samples-0")).startsWith(first.first(first.size() / 2)));
        QVERIFY(trainer::readSamples(folder.filePath("samples-0")).size() >= 300);
        const QByteArray weights = readFile(folder.filePath("weights.bin"));
        QCOMPARE(weights.size(), readFile(sourcePath("core/search/weights.bin")).size());

        QCOMPARE(train(folder, "600", "3").output, "");
        QCOMPARE(readFile(folder.filePath("weights.bin")), weights);
    }
};

ADOUBE_TEST(TrainerTest)

} // namespace adoube::test

#include "trainer_test.moc"
