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

/// A UCI engine that is asked thousands of times a second, so its thread simply waits for each answer.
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

    /// None if the position is no quiet one after all.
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
    /// Returns the last line with a score before it.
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

/// The games are numbered on through each pass, and the number seeds the choices made in one.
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
            if (number < first || number % job.shareCount != job.share)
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
    // The last game may have been cut short, so it is done again.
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
