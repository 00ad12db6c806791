#include "cli/command.h"

#include "cli/four_handed.h"
#include "rules/perft.h"

namespace adoube::cli {
namespace {

/// This is deeper than any machine can count, and shallow enough for the stack.
constexpr int deepestPerft = 64;

Exit runPerft(const QCommandLineParser& arguments) {
    bool isNumber = false;
    const int depth = arguments.positionalArguments().front().toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > deepestPerft)
        return fail(Exit::WrongUsage,
                    QString("The depth must be a whole number from 0 to %1.").arg(deepestPerft));
    const auto kind = gameKindFrom(arguments, GameKind::FourHanded);
    if (!kind)
        return kind.error();
    const auto countFrom = [depth](const auto& start) {
        if (!start)
            return start.error();
        printLine(QString::number(perft(*start, depth)));
        return Exit::Done;
    };
    return *kind == GameKind::FourHanded ? countFrom(fourHandedStartFrom(arguments))
                                         : countFrom(startFrom(arguments));
}

} // namespace

Command perftCommand() {
    return {.name = "perft",
            .operands = "DEPTH",
            .summary = "Count the legal sequences of that many plies.",
            .example = "5",
            .options = startOptions() << variantOption(GameKind::FourHanded),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runPerft};
}

} // namespace adoube::cli
