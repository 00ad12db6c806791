#include "trainer/policy_training.h"

#include "trainer/checkpoint.h"
#include "trainer/policy_trainer.h"

#include <set>

namespace adoube::trainer {
namespace {

struct GameSplit {
    std::vector<RatedGame> training;
    /// These show how the training goes, so that the held-out games stay unseen.
    std::vector<RatedGame> validation;
};

/// Identifies a game by its first forty plies, so that a copy is found even if it was cut short.
std::vector<std::uint16_t> fingerprintOf(const RatedGame& game) {
    std::vector<std::uint16_t> bits;
    for (const Move move : std::span(game.moves).first(std::min<std::size_t>(40, game.moves.size())))
        bits.push_back(move.bits());
    return bits;
}

Expected<GameSplit, QString> readSplit(const PolicySources& sources) {
    constexpr std::size_t mastersStride = 30;
    GameSplit split;
    std::set<std::vector<std::uint16_t>> heldOut;
    for (const QString& path : sources.amateurs + sources.masters) {
        auto games = readGames(path, sources.amateurs.contains(path) ? 1 : mastersStride);
        if (!games)
            return games.error();
        const bool isFirst = path == sources.amateurs.first();
        for (RatedGame& game : *games) {
            if (isFirst && game.isHeldOut())
                heldOut.insert(fingerprintOf(game));
            else
                (isFirst && game.number % 40 == 38 ? split.validation : split.training)
                    .push_back(std::move(game));
        }
    }
    std::erase_if(split.training,
                  [&](const RatedGame& game) { return heldOut.contains(fingerprintOf(game)); });
    return split;
}

} // namespace

QString trainPolicy(const PolicySources& sources, int epochs, const QDir& folder, std::ostream& log) {
    const auto split = readSplit(sources);
    if (!split)
        return split.error();
    const std::vector<Choice> choices = choicesIn(split->training);
    if (choices.empty())
        return QString("%1 has no games with ratings.").arg(sources.amateurs.first());
    const QString checkpoint =
        folder.filePath(QString("policy-checkpoint-%1x%2").arg(choices.size()).arg(epochs));
    const auto trainer = std::make_unique<PolicyTrainer>();
    QString problem = loadBytesIfSaved(checkpoint, *trainer);
    const std::vector<PolicyExample> examples = examplesOf(choices);
    const std::vector<PolicyExample> validation = examplesOf(choicesIn(split->validation, openingPlies));
    while (trainer->epochsDone() < epochs && problem.isEmpty()) {
        trainer->runEpoch(examples, epochs);
        const PolicyTrainer::Metrics metrics = trainer->metricsOn(validation);
        log << "Epoch " << trainer->epochsDone() << ": surprise " << metrics.crossEntropy << ", hits "
            << metrics.accuracy << '\n'
            << std::flush;
        problem = saveBytes(checkpoint, *trainer);
    }
    return problem.isEmpty() ? saveBytes(folder.filePath("policy.bin"), *trainer->quantised()) : problem;
}

} // namespace adoube::trainer
