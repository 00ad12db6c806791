#include "trainer/labelling.h"

#include "engines/engine_finder.h"
#include "notation/fen.h"
#include "storage/game_stream.h"
#include "trainer/sample.h"
#include "trainer/sampling.h"
#include "uci/info.h"

#include <QProcess>

namespace adoube::trainer {
namespace {

/// The UCI engine whose scores the evaluation network learns. It is asked thousands of times a second, so the
/// calling thread simply blocks for each answer.
class Teacher {
public:
    explicit Teacher(const EngineCommand& command) {
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start(command.program.contains('/') ? command.program : findProgram(command.program),
                       command.arguments);
        process_.write("uci\nsetoption name Hash value 1\nisready\n");
        readUntil("readyok");
    }

    ~Teacher() {
        process_.write("quit\n");
        process_.waitForFinished(1000);
    }

    bool isAlive() const { return isAlive_; }

    /// Returns the depth-1 score for the side to move. Returns none if there is no score or the position is
    /// not quiet: the score is a mate, or the best move is a capture or a promotion.
    std::optional<int> centipawnsOf(const Position& position) {
        process_.write(QByteArray::fromStdString("position fen " + toFen(position) + "\ngo depth 1\n"));
        const std::string info = readUntil("bestmove").toStdString();
        const auto line = uci::parseInfo(ascii::words(info), position);
        if (!line || line->moves.empty() || line->score.forcedMate() ||
            position.capturedBy(line->moves.front()) || line->moves.front().promotion())
            return std::nullopt;
        return line->score.centipawnsFor(position.turn());
    }

private:
    /// Reads up to the line that starts with `word`, and returns the last line before it that had a score.
    QByteArray readUntil(const char* word) {
        QByteArray scored;
        while (isAlive_) {
            if (!process_.canReadLine()) {
                isAlive_ = process_.waitForReadyRead();
                continue;
            }
            const QByteArray line = process_.readLine();
            if (line.startsWith(word))
                break;
            if (line.contains(" score "))
                scored = line;
        }
        return scored;
    }

    QProcess process_;
    bool isAlive_ = true;
};

/// Labels games from number `first` on. The numbering continues through each pass over the file, and a game's
/// number seeds its sampling, so each pass yields different positions.
QString labelGames(const LabellingJob& job, Teacher& teacher, QFile& output, std::uint32_t first) {
    const qint64 wanted = bytesOf(job.samples);
    for (std::uint32_t number = 0; output.pos() < wanted;) {
        QFile input(job.games);
        if (openForReading(input))
            return QString("%1 cannot be read.").arg(job.games);
        GameStream stream(input);
        const std::uint32_t numberBefore = number;
        const qint64 sizeBefore = output.pos();
        for (std::optional<GameSource> source; output.pos() < wanted && (source = stream.next()); ++number) {
            if (number < first || number % job.shardCount != job.shard)
                continue;
            std::mt19937 random(number);
            for (const Position& position : positionsAround(parseSource(*source).game, random)) {
                if (const auto centipawns = teacher.centipawnsOf(position)) {
                    const Sample sample = Sample::of(position, number, *centipawns);
                    output.write(reinterpret_cast<const char*>(&sample), sizeof(Sample));
                }
            }
            if (!teacher.isAlive())
                return QString("%1 does not answer.").arg(job.teacher.program);
            if (output.error() != QFile::NoError)
                return QString("%1: %2").arg(job.output, output.errorString());
        }
        if (number == numberBefore || (numberBefore >= first && output.pos() == sizeBefore))
            return QString("%1 has too few games.").arg(job.games);
    }
    return {};
}

} // namespace

QString label(const LabellingJob& job) {
    std::vector<Sample> earlier = readSamples(job.output);
    if (earlier.size() >= job.samples)
        return {};
    // The last game's samples may be incomplete, so that game is labelled again.
    const std::uint32_t first = earlier.empty() ? 0 : earlier.back().game;
    std::erase_if(earlier, [first](const Sample& sample) { return sample.game == first; });
    QFile output(job.output);
    if (!output.open(QIODevice::ReadWrite) || !output.resize(bytesOf(earlier.size())))
        return QString("%1: %2").arg(job.output, output.errorString());
    output.seek(output.size());
    Teacher teacher(job.teacher);
    return labelGames(job, teacher, output, first);
}

} // namespace adoube::trainer
