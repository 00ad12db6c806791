#include "cli/command.h"
#include "notation/ascii.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "text/problems.h"
#include "training/repertoire_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace adoube::cli {
namespace {

double roundedShare(double share) {
    return std::round(share * 10'000) / 10'000;
}

QJsonObject jsonOf(const Position& position, Move move) {
    return {{"fen", QString::fromStdString(toFen(position))},
            {"move", QString::fromStdString(toSan(position, move))},
            {"uci", QString::fromStdString(toCoordinates(
                        move, position.needsChess960() ? Variant::Chess960 : Variant::Standard))}};
}

QJsonArray movesOf(const Repertoire::Node& node) {
    QJsonArray moves;
    for (const Repertoire::Edge& edge : node.edges)
        moves << QString::fromStdString(toSan(node.position, edge.move));
    return moves;
}

QJsonObject jsonOf(const Repertoire& repertoire, const Coverage& coverage) {
    QJsonArray conflicts;
    for (const Repertoire::Index index : repertoire.conflicts())
        conflicts << QJsonObject{{"fen", QString::fromStdString(toFen(repertoire.nodes()[index].position))},
                                 {"moves", movesOf(repertoire.nodes()[index])}};
    QJsonArray gaps;
    for (const RepertoireGap& gap : coverage.gaps) {
        QJsonObject row = jsonOf(repertoire.nodes()[gap.from].position, gap.move);
        row["share"] = roundedShare(gap.share);
        gaps << row;
    }
    return {{"positions", static_cast<qint64>(repertoire.cardCount())},
            {"conflicts", conflicts},
            {"coverage", roundedShare(coverage.share)},
            {"gaps", gaps}};
}

QJsonArray deviationsIn(const GameSequence& games, const Repertoire& repertoire, const QString& player) {
    QJsonArray rows;
    for (qint64 number = 1; const GameRecord& record : games) {
        const bool counts =
            QString::fromUtf8(record.tags().value(repertoire.owner() == Color::White ? "White" : "Black"))
                .contains(player, Qt::CaseInsensitive);
        if (const auto deviation = counts ? deviationOf(repertoire, record.game()) : std::nullopt) {
            const Repertoire::Node& node = repertoire.nodes()[deviation->from];
            QJsonObject row = jsonOf(node.position, deviation->move);
            row["game"] = number;
            row["ply"] = static_cast<qint64>(deviation->ply + 1);
            row["by"] = QString::fromUtf8(storedName(node.position.turn()));
            row["expected"] = movesOf(node);
            rows << row;
        }
        ++number;
    }
    return rows;
}

Exit runRepertoire(const QCommandLineParser& arguments) {
    const std::string colour = ascii::lowered(arguments.value("colour").toStdString());
    const auto* const owner = std::ranges::find(allColors, colour, storedName);
    if (owner == allColors.end())
        return fail(Exit::WrongUsage, "--colour must be white or black.");
    const auto rating = ascii::parseNumber<std::uint16_t>(arguments.value("rating").toStdString());
    if (!rating)
        return fail(Exit::WrongUsage, "--rating must be a whole number.");
    const QString path = arguments.positionalArguments().front();
    const auto file =
        readRepertoire(inputPathFor(path), *owner,
                       {.cache = path == "-" ? std::nullopt : std::optional(IndexCache::usual())});
    if (!file)
        return fail(Exit::FaultyInput, describe(file.error()));
    const auto gamesOf = [&](const char* option) {
        return arguments.isSet(option) ? gameFileAt(arguments.value(option)) : GameFile();
    };
    const auto reference = gamesOf("reference");
    const auto games = gamesOf("games");
    if (!reference || !games)
        return Exit::FaultyInput;
    if (file->problem)
        printErrorAt(path, file->problem->place, describe(*file->problem));
    const Repertoire& repertoire = *file->repertoire;
    QJsonObject report = jsonOf(repertoire, coverageOf(repertoire, arguments.isSet("reference")
                                                                       ? opponentsIn(reference->games)
                                                                       : opponentsRated(Elo{*rating})));
    report["deviations"] = deviationsIn(games->games, repertoire, arguments.value("player"));
    print(QJsonDocument(report).toJson().toStdString());
    return std::max({file->problem ? Exit::FaultyInput : Exit::Done, reportDamage(reference->damage),
                     reportDamage(games->damage)});
}

} // namespace

Command repertoireCommand() {
    return {.name = "repertoire",
            .operands = "FILE",
            .summary = "Print, as JSON, a repertoire's coverage, gaps and conflicts.",
            .example = "french.pgn --colour black",
            .options = {{"colour", "Whose repertoire it is: white or black.", "COLOUR"},
                        {"reference", "Games that show what opponents play.", "FILE"},
                        {"rating", "The opponents' rating, if there is no reference.", "N", "1500"},
                        {"games", "Games in which to find where the repertoire was left.", "FILE"},
                        {"player", "Only those games in which this name has the colour.", "NAME"}},
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runRepertoire};
}

} // namespace adoube::cli
