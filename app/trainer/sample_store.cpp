#include "trainer/sample_store.h"

#include "storage/safe_write.h"
#include "trainer/sampling.h"

#include <QtConcurrent>

#include <random>

namespace adoube::trainer {
namespace {

qint64 bytesOf(std::size_t samples) {
    return static_cast<qint64>(samples) * qint64{sizeof(Sample)};
}

Expected<std::vector<RatedGame>, QString> readShuffledGames(const QStringList& paths) {
    std::vector<RatedGame> games;
    for (const QString& path : paths) {
        auto ofFile = readGames(path);
        if (!ofFile)
            return ofFile.error();
        std::ranges::move(*ofFile, std::back_inserter(games));
    }
    std::erase_if(games,
                  [](const RatedGame& game) { return game.start != Position() || game.moves.empty(); });
    if (games.size() < 2)
        return QString("There are too few games in %1.").arg(paths.join(", "));
    std::ranges::shuffle(games, std::mt19937(1));
    return games;
}

} // namespace

QString SampleStore::fill(const SamplingJob& job) {
    constexpr std::size_t largestPart = 1'000'000;
    const std::size_t partSize = std::clamp<std::size_t>(job.count, 1, largestPart);
    const std::size_t partCount = 1 + std::max<std::size_t>(1, job.count / partSize);
    std::vector<std::size_t> missing;
    for (std::size_t part = 0; part < partCount; ++part) {
        if (QFileInfo(pathOf(part)).size() != bytesOf(partSize))
            missing.push_back(part);
    }
    if (QString problem = missing.empty() ? QString() : makeParts(job, missing, partSize); !problem.isEmpty())
        return problem;
    for (std::size_t part = 0; part < partCount; ++part) {
        QFile& file = files_.emplace_back(pathOf(part));
        const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, bytesOf(partSize)) : nullptr;
        if (!bytes)
            return QString("%1: %2").arg(file.fileName(), file.errorString());
        parts_.emplace_back(reinterpret_cast<const Sample*>(bytes), partSize);
    }
    return {};
}

QString SampleStore::makeParts(const SamplingJob& job, const std::vector<std::size_t>& parts,
                               std::size_t partSize) const {
    const auto network = exportTeacherNetwork(job.teacher, folder_.absolutePath());
    if (!network)
        return network.error();
    const auto games = readShuffledGames(job.gameFiles);
    if (!games)
        return games.error();
    const std::size_t heldOutGames = 1 + games->size() / 100;
    const auto problems = QtConcurrent::blockingMapped<QStringList>(parts, [&](std::size_t part) {
        const auto from =
            part == 0 ? std::span(*games).first(heldOutGames) : std::span(*games).subspan(heldOutGames);
        const auto samples = makeSamples(from, **network, partSize, static_cast<std::uint32_t>(part));
        const auto error =
            writeWhole(pathOf(part), QByteArray::fromRawData(reinterpret_cast<const char*>(samples.data()),
                                                             bytesOf(partSize)));
        return error ? pathOf(part) + ": " + error->detail : QString();
    });
    return std::ranges::max(problems);
}

} // namespace adoube::trainer
