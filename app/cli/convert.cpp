#include "cli/command.h"

#include "cli/game_conversion.h"
#include "cli/ordered_batches.h"
#include "cli/output_file.h"
#include "storage/game_stream.h"
#include "storage/safe_write.h"
#include "text/problems.h"

namespace adoube::cli {
namespace {

/// Finding the games is a quarter of the work and cannot be shared, so more threads would only wait.
constexpr std::size_t mostConvertingThreads = 6;

struct Conversion {
    QString path;
    QString output; ///< This is empty for standard output.
    Format format = Format::Pgn;
    std::optional<TextEncoding> encoding;
    /// Gives the start of any game that does not state its own.
    Game blank;
};

Expected<Conversion, Exit> conversionFrom(const QCommandLineParser& arguments) {
    Conversion conversion;
    conversion.path = arguments.positionalArguments().front();
    conversion.output = outputFrom(arguments);
    const qsizetype format =
        QStringList{"pgn", "fen", "san", "descriptive", "classic", "prose"}.indexOf(arguments.value("to"));
    if (format < 0)
        return fail(Exit::WrongUsage,
                    QString("--to takes pgn, fen, san, descriptive, classic or prose, not “%1”.")
                        .arg(arguments.value("to")));
    conversion.format = static_cast<Format>(format);
    if (arguments.isSet("odds")) {
        const auto kind = oddsNamed(arguments.value("odds"));
        if (!kind)
            return kind.error();
        conversion.blank = gameAt(oddsOf(*kind));
    }
    if (arguments.isSet("encoding")) {
        conversion.encoding = TextEncoding::named(arguments.value("encoding"));
        if (!conversion.encoding) {
            QStringList names;
            for (const TextEncoding encoding : offeredEncodings())
                names << encoding.name();
            return fail(Exit::WrongUsage, QString("--encoding takes one of %1.").arg(names.join(", ")));
        }
    }
    return conversion;
}

/// What the stream has reported of its input up to some game.
struct InputState {
    explicit InputState(const GameStream& stream)
        : memberName(stream.memberName()), fault(stream.error()), pipeStamp(stream.pipeStamp()) {}

    QString memberName;
    std::optional<FileError> fault;
    FileStamp pipeStamp;
};

/// A game on its way from the input to the output.
struct QueuedGame {
    GameSource source;
    InputState input;
    int number = 0;
    std::optional<ConvertedGame> converted;

    void convert(const Conversion& conversion) {
        if (!converted)
            converted = convertGame(source, conversion.blank, conversion.format, number);
    }
};

using GameBatch = std::vector<QueuedGame>;

/// The next games of the stream, or none at its end. `gameCount` is the number of games read so far.
std::optional<GameBatch> readBatch(GameStream& stream, const Conversion& conversion, int& gameCount) {
    constexpr std::size_t batchBytes = std::size_t{1} << 18;
    constexpr std::size_t longGameBytes = std::size_t{1} << 16;
    GameBatch batch;
    for (std::size_t bytes = 0; bytes < batchBytes;) {
        auto source = stream.next();
        if (!source)
            break;
        const std::size_t length = source->section.endOffset() - source->section.offset;
        bytes += length + sizeof(QueuedGame);
        batch.push_back({std::move(*source), InputState(stream), ++gameCount});
        // A move tree is up to a hundred times as large as its text. Only one thread reads, so converting
        // here keeps the trees of long games from being in memory together.
        if (length > longGameBytes)
            batch.back().convert(conversion);
    }
    return batch.empty() ? std::nullopt : std::optional(std::move(batch));
}

Exit refuseToReplace(const QString& path, Loss loss) {
    if (loss == Loss::Original)
        return fail(Exit::FaultyInput, describe(FileError{FileFault::NotInPlace, path}));
    return fail(
        Exit::FaultyInput,
        QString("“%1” is also the input, and would lose %2. Choose another output.")
            .arg(path, loss == Loss::TagsAndNotes ? "its tags and notes" : "the text between its games"));
}

Exit convertGames(QIODevice& input, const Conversion& conversion) {
    GameStream stream(input, conversion.encoding);
    // It is opened at the first game, so a rejected input replaces nothing.
    std::optional<SafeWriter> file;
    Digester written;
    Loss loss = Loss::None;
    Exit status = Exit::Done;
    int gameCount = 0;
    // The stream reads ahead, and what it finds beyond a failed write must not depend on the threads' timing.
    std::optional<InputState> atFailedWrite;
    const auto write = [&](const QueuedGame& game) {
        const QString& memberName = game.input.memberName;
        for (const PgnProblem& problem : game.converted->problems) {
            const QString member = memberName.isEmpty() ? QString() : '/' + memberName;
            printErrorAt(conversion.path + member, problem.place, describe(problem));
            status = Exit::FaultyInput;
        }
        loss = std::max(loss, game.converted->loss);
        if (!file && !conversion.output.isEmpty())
            file.emplace(conversion.output);
        const std::string& text = game.converted->text;
        written.add(text);
        if (!(file ? file->write(text) : print(text)))
            atFailedWrite = game.input;
        return !atFailedWrite;
    };
    processInOrder(
        mostConvertingThreads, [&] { return readBatch(stream, conversion, gameCount); },
        [&](GameBatch& batch) {
            for (QueuedGame& game : batch)
                game.convert(conversion);
        },
        [&](const GameBatch& batch) { return std::ranges::all_of(batch, write); });
    const InputState last = atFailedWrite.value_or(InputState(stream));
    auto fault = last.fault;
    if (fault) {
        fault->path = conversion.path;
        printErrorAt(conversion.path,
                     {fault->fault == FileFault::GameTooLarge ? fault->detail.toLongLong() : 1},
                     describe(*fault));
        status = Exit::FaultyInput;
    }
    if (!file)
        return status;
    // An output that lacks part of the input must never overwrite the input.
    if ((fault || loss != Loss::None) && stampOf(written.digest()) != last.pipeStamp &&
        isOwnInput(conversion.output, conversion.path, last.pipeStamp))
        return fault ? status : refuseToReplace(conversion.output, loss);
    if (const auto error = file->commit())
        return fail(Exit::FaultyInput, describe(*error));
    return status;
}

Exit runConvert(const QCommandLineParser& arguments) {
    const auto conversion = conversionFrom(arguments);
    if (!conversion)
        return conversion.error();
    if (isArchiveFile(conversion->output))
        return refuseToReplace(conversion->output, Loss::Original);
    QFile input;
    if (conversion->path == "-") {
        std::ignore = input.open(fileno(stdin), QIODevice::ReadOnly);
    } else {
        input.setFileName(conversion->path);
        if (const auto error = openForReading(input))
            return fail(Exit::FaultyInput, describe(*error));
    }
    return convertGames(input, *conversion);
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = "FILE",
            .summary =
                "Write the games of a file, an archive or “-” as PGN, FEN, SAN or descriptive notation.",
            .example = "games.zip --to fen -o endings.fen",
            .options = {{"to",
                         "pgn (the default), fen (each last position), san (each main line), "
                         "descriptive (N-KB3), classic (Kt-KB3) or prose.",
                         "FORMAT", "pgn"},
                        {"odds", "The start of a score that does not state one.", "NAME"},
                        {"encoding", "The input's encoding, instead of detecting it.", "NAME"},
                        {{"o", "output"}, "Write to this file.", "OUT"}},
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runConvert};
}

} // namespace adoube::cli
