#include "cli/command.h"

#include "notation/fen.h"
#include "text/odds_names.h"

namespace adoube::cli {
namespace {

Exit runOdds(const QCommandLineParser& arguments) {
    std::optional<Color> giver;
    if (arguments.isSet("giver")) {
        const QString side = arguments.value("giver").toLower();
        if (side != "white" && side != "black")
            return fail(Exit::WrongUsage, "The giver must be “white” or “black”.");
        giver = side == "white" ? Color::White : Color::Black;
    }
    if (arguments.positionalArguments().isEmpty()) {
        for (const OddsKind kind : allStandardOdds)
            printLine(QString::fromUtf8(oddsName(kind)).leftJustified(18) + labelOf(oddsOf(kind, giver)));
        return Exit::Done;
    }
    const auto kind = oddsNamed(arguments.positionalArguments().front());
    if (!kind)
        return kind.error();
    print(toFen(startOf(oddsOf(*kind, giver))) + '\n');
    return Exit::Done;
}

} // namespace

Command oddsCommand() {
    return {.name = "odds",
            .operands = "[NAME]",
            .summary = "List the ladder of odds, or print the start of one rung as FEN.",
            .example = "pawn-and-move",
            .options = {{"giver", "white or black, instead of the customary giver.", "SIDE"}},
            .mostOperands = 1,
            .run = runOdds};
}

} // namespace adoube::cli
