// Trains the engine's evaluation network and its policy network. This tool is for developers, and is not
// installed.

#include "storage/safe_write.h"
#include "trainer/labelling.h"
#include "trainer/policy_trainer.h"
#include "trainer/training.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>

#include <future>
#include <iostream>

namespace adoube::trainer {
namespace {

/// The number of labelling threads is fixed, so that the samples do not depend on the machine.
constexpr std::uint32_t shardCount = 2;

QString sampleFile(const QDir& folder, std::uint32_t shard) {
    return folder.filePath(QString("samples-%1").arg(shard));
}

QString labelAll(const QCommandLineParser& arguments, const QDir& folder) {
    std::vector<std::future<QString>> jobs;
    jobs.reserve(shardCount);
    for (std::uint32_t shard = 0; shard < shardCount; ++shard) {
        jobs.push_back(std::async(
            std::launch::async, label,
            LabellingJob{arguments.positionalArguments().first(),
                         parseEngineCommand(arguments.value("teacher")), sampleFile(folder, shard),
                         arguments.value("positions").toULongLong() / shardCount, shard, shardCount}));
    }
    for (auto& job : jobs) {
        if (QString problem = job.get(); !problem.isEmpty())
            return problem;
    }
    return {};
}

QString train(const QCommandLineParser& arguments, const QDir& folder) {
    std::vector<Sample> samples;
    std::vector<Sample> heldOut;
    for (std::uint32_t shard = 0; shard < shardCount; ++shard) {
        for (const Sample& sample : readSamples(sampleFile(folder, shard)))
            (sample.game % 101 == 100 ? heldOut : samples).push_back(sample);
    }
    const Schedule schedule{arguments.value("epochs").toInt(),
                            std::max(1, arguments.value("threads").toInt())};
    const QString checkpoint =
        folder.filePath(QString("checkpoint-%1x%2").arg(samples.size()).arg(schedule.epochs));
    auto training = Training::load(checkpoint);
    if (!training)
        training = Training::create();
    while (training->epochsDone < schedule.epochs && !samples.empty()) {
        const double loss = training->runEpoch(samples, schedule);
        std::cout << "Epoch " << training->epochsDone << ": loss " << loss << ", and on games held out "
                  << lossOn(training->model, heldOut) /
                         static_cast<double>(std::max<std::size_t>(1, heldOut.size()))
                  << '\n'
                  << std::flush;
        if (const auto error = writeWhole(checkpoint, training->checkpoint()))
            return checkpoint + ": " + error->detail;
    }
    const QString weights = folder.filePath("weights.bin");
    const auto error = writeWhole(weights, exported(training->model));
    return error ? weights + ": " + error->detail : QString();
}

QString trainPolicy(const QCommandLineParser& arguments, const QDir& folder) {
    // The masters' file has fifteen times as many games as the amateurs', yet covers only the top of the
    // rating range, so only a sample of it is used.
    constexpr int mastersStride = 50;
    constexpr int epochs = 4;
    auto choices = readChoices(arguments.value("amateurs"), DataSplit::Train);
    const auto masters =
        readChoices(arguments.positionalArguments().first(), DataSplit::Train, mastersStride);
    if (!choices || !masters)
        return choices ? masters.error() : choices.error();
    choices->insert(choices->end(), masters->begin(), masters->end());
    const auto validation = readChoices(arguments.value("amateurs"), DataSplit::Validation, 4);
    const auto fit = std::make_unique<PolicyTrainer>();
    for (int epoch = 0; epoch < epochs; ++epoch) {
        fit->runEpoch(*choices, epoch, epochs);
        const PolicyTrainer::Metrics metrics = fit->metricsOn(validation ? *validation : *choices);
        std::cout << "Epoch " << epoch + 1 << ": surprise " << metrics.crossEntropy << ", hits "
                  << metrics.accuracy << '\n'
                  << std::flush;
    }
    const QString weights = folder.filePath("policy.bin");
    const auto error = writeWhole(weights, fit->exported());
    return error ? weights + ": " + error->detail : QString();
}

QString run(const QCommandLineParser& arguments, const QDir& folder) {
    if (arguments.isSet("amateurs"))
        return trainPolicy(arguments, folder);
    const QString problem = labelAll(arguments, folder);
    return problem.isEmpty() ? train(arguments, folder) : problem;
}

} // namespace
} // namespace adoube::trainer

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        "Labels positions, trains on them, and writes FOLDER/weights.bin. Run it again to resume.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("GAMES", "A file or archive of games.");
    arguments.addPositionalArgument("FOLDER", "For the samples and checkpoints.");
    arguments.addOptions(
        {{"teacher", "The UCI engine that labels.", "COMMAND", "stockfish"},
         {"positions", "How many to label.", "N", "6000000"},
         {"epochs", "Passes over them.", "N", "18"},
         {"threads", "For training.", "N", "2"},
         {"amateurs", "Write policy.bin instead, from the moves of these rated games and of GAMES.",
          "FILE"}});
    arguments.process(application);
    if (arguments.positionalArguments().size() != 2)
        arguments.showHelp(2);
    const QDir folder(arguments.positionalArguments().last());
    folder.mkpath(".");
    const QString problem = adoube::trainer::run(arguments, folder);
    if (!problem.isEmpty())
        std::cerr << "adoube-trainer: " << problem.toStdString() << '\n';
    return problem.isEmpty() ? 0 : 1;
}
