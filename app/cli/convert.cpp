#include "cli/command.h"

#include "cli/output_file.h"
#include "cli/text_beside_games.h"
#include "notation/fen.h"
#include "oldbooks/score_writer.h"
#include "pgn/start_tags.h"
#include "pgn/writer.h"
#include "storage/game_stream.h"
#include "storage/safe_write.h"
#include "storage/transcoding.h"
#include "text/problems.h"

namespace adoube::cli {
namespace {

enum class Format : std::uint8_t { Pgn, Fen, San, Descriptive, Classic, Prose };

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

std::string sanLine(const Game& game) {
    std::string line;
    for (const NodeId id : game.mainLine())
        line.append(line.empty() ? "" : " ").append(toSan(game.position(game.parent(id)), game.move(id)));
    return line + '\n';
}

std::string rendered(const ParsedGame& parsed, const GameSource& source, Format format, int gameNumber) {
    if (const auto diagram = diagramOf(parsed.game.tags());
        diagram && format == Format::Fen && parsed.problems.empty())
        return toFen(*diagram) + '\n';
    if (parsed.form == GameForm::Unplayable)
        return format == Format::Pgn ? decode(source.section.text, source.encoding) + "\n\n" : "\n";
    switch (format) {
    case Format::Fen: return toFen(parsed.game.position(parsed.game.endOfLine())) + '\n';
    case Format::San: return sanLine(parsed.game);
    case Format::Descriptive: return writeScore(parsed.game, DescriptiveStyle::Modern, gameNumber);
    case Format::Classic: return writeScore(parsed.game, DescriptiveStyle::Classic, gameNumber);
    case Format::Prose: return writeScore(parsed.game, DescriptiveStyle::Prose, gameNumber);
    case Format::Pgn: break;
    }
    return writeGame(parsed.game);
}

/// What the output lacks of the input, the most serious last.
enum class Loss : std::uint8_t { None, TextBesideGames, TagsAndNotes, Original };

std::string commentsOf(std::string_view held, TextEncoding encoding, Loss& loss) {
    TextBesideGames text = readTextBesideGames(decode(held, encoding));
    loss = std::max(loss, text.hasOtherText ? Loss::TextBesideGames : Loss::None);
    return std::move(text.comments);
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
    Loss loss = conversion.format == Format::Pgn ? Loss::None : Loss::TagsAndNotes;
    Exit status = Exit::Done;
    int gameNumber = 0;
    while (const auto source = stream.next()) {
        const ParsedGame parsed = parseSource(*source, conversion.blank);
        for (const PgnProblem& problem : parsed.problems) {
            const QString member = stream.memberName().isEmpty() ? QString() : '/' + stream.memberName();
            printErrorAt(conversion.path + member, problem.place, describe(problem));
            status = Exit::FaultyInput;
        }
        if (stream.hasFoundBook() || parsed.form == GameForm::PositionLine)
            loss = Loss::Original;
        std::string text = rendered(parsed, *source, conversion.format, ++gameNumber);
        if (conversion.format == Format::Pgn) {
            text.insert(0, commentsOf(source->section.before, source->encoding, loss));
            text += commentsOf(source->section.after, source->encoding, loss);
        }
        if (!file && !conversion.output.isEmpty())
            file.emplace(conversion.output);
        written.add(text);
        if (!(file ? file->write(text) : print(text)))
            break;
    }
    auto fault = stream.error();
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
    if ((fault || loss != Loss::None) && stampOf(written.digest()) != stream.pipeStamp() &&
        isOwnInput(conversion.output, conversion.path, stream.pipeStamp()))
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
        input.open(stdin, QIODevice::ReadOnly);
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
