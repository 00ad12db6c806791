// Trains the engine's evaluation network and its policy network. This tool is for developers, and is not
// installed.

#include "engines/engine_finder.h"
#include "trainer/policy_training.h"
#include "trainer/training.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QThreadPool>

#include <iostream>

namespace adoube::trainer {
namespace {

QString run(const QCommandLineParser& arguments) {
    QStringList games = arguments.positionalArguments();
    const QDir folder(games.takeLast());
    folder.mkpath(".");
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(1, arguments.value("threads").toInt()));
    const auto epochsOr = [&](int usual) {
        return arguments.isSet("epochs") ? arguments.value("epochs").toInt() : usual;
    };
    if (arguments.isSet("amateurs"))
        return trainPolicy({arguments.values("amateurs"), games}, epochsOr(3), folder, std::cout);
    const QString teacher = arguments.value("teacher");
    SampleStore samples(folder);
    const QString problem =
        samples.fill({games, teacher.contains('/') ? QDir().absoluteFilePath(teacher) : findProgram(teacher),
                      arguments.value("positions").toULongLong()});
    return problem.isEmpty() ? trainEvaluation(samples, epochsOr(6), folder, std::cout) : problem;
}

} // namespace
} // namespace adoube::trainer

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        "Labels positions, trains on them, and writes FOLDER/weights.bin. Run it again to resume.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("GAMES...", "Files or archives of games.");
    arguments.addPositionalArgument("FOLDER", "For the samples and checkpoints.");
    arguments.addOptions({{"teacher", "Stockfish 15.1, whose network labels.", "COMMAND", "stockfish"},
                          {"positions", "How many to label.", "N", "320000000"},
                          {"epochs", "Passes over them: 6, or 3 for policy.bin.", "N"},
                          {"threads", "For labelling and training.", "N", "2"},
                          {"amateurs",
                           "Write policy.bin instead, from the moves of these rated games and a sample of "
                           "GAMES. May be repeated.",
                           "FILE"}});
    arguments.process(application);
    if (arguments.positionalArguments().size() < 2)
        arguments.showHelp(2);
    const QString problem = adoube::trainer::run(arguments);
    if (!problem.isEmpty())
        std::cerr << "adoube-trainer: " << problem.toStdString() << '\n';
    return problem.isEmpty() ? 0 : 1;
}
