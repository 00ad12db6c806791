#include "cli/command.h"

#include "cli/output_file.h"
#include "match/match.h"
#include "pgn/writer.h"
#include "storage/game_file.h"
#include "storage/safe_write.h"
#include "text/problems.h"
#include "text/teaching.h"

#include "notation/fen.h"
#include <QEventLoop>
#include <QFileInfo>
#include <QThread>

namespace adoube::cli {
namespace {

Expected<PlayerSpec, Exit> playerFrom(const QString& command, const QStringList& options) {
    PlayerSpec player{.engine = engineNamed(command)};
    for (const QString& option : options) {
        const QString name = option.section('=', 0, 0);
        const QString value = option.section('=', 1);
        if (name.isEmpty() || !option.contains('='))
            return fail(Exit::WrongUsage, QString("An engine's option is NAME=VALUE, not “%1”.").arg(option));
        if (name.compare("UCI_Elo", Qt::CaseInsensitive) == 0) {
            player.strength = Elo{value.toUShort()};
            player.engine->name += " (" + value + ')';
        } else if (name.compare("Giving Odds", Qt::CaseInsensitive) == 0) {
            player.asGiver = value == "true" ? OddsMode::GivingOdds : OddsMode::Even;
        } else if (name.compare("Romantic", Qt::CaseInsensitive) == 0) {
            player.style = value == "true" ? Style::Romantic : Style::Natural;
        } else {
            player.engine->options[name.toStdString()] = value.toStdString();
        }
    }
    return player;
}

/// Parses "SECONDS+INCREMENT". Unlike the time controls of the window, both parts are in seconds and may have
/// fractions.
std::optional<TimeBudget> matchClockFrom(const QString& text) {
    const QStringList parts = (text.contains('+') ? text : text + "+0").split('+');
    std::array<std::chrono::milliseconds, 2> times{};
    for (std::size_t i = 0; i < times.size(); ++i) {
        bool isNumber = false;
        const double seconds = parts[static_cast<qsizetype>(i)].toDouble(&isNumber);
        if (parts.size() != 2 || !isNumber || !std::isfinite(seconds) || seconds < 0 || seconds > 100'000)
            return std::nullopt;
        times[i] = std::chrono::milliseconds(qRound64(1000 * seconds));
    }
    return times[0].count() > 0 ? std::optional(TimeBudget{times[0], times[1]}) : std::nullopt;
}

/// A line of FEN cannot name its variant, so in a match of shatranj it is read again under those rules.
Expected<Game, Exit> shatranjOpeningFrom(const GameRecord& record, const QString& path, std::size_t number) {
    const Tags& tags = record.tags();
    if (record.isPlayable() && record.game().variant() == Variant::Shatranj)
        return record.game();
    const QString place = QString("Opening %1 of “%2”").arg(number).arg(path);
    if (!tags.contains("FEN") || record.game().next(NodeId::Root))
        return fail(Exit::FaultyInput, place + " is not a game of shatranj.");
    const auto start = parseFen(tags.value("FEN"), Variant::Shatranj);
    if (!start)
        return fail(Exit::FaultyInput, place + " cannot be used. " + describe(start.error()));
    return Game(*start, Variant::Shatranj);
}

Expected<std::vector<Game>, Exit> openingsFrom(const QCommandLineParser& arguments) {
    const auto gameKind = gameKindFrom(arguments, GameKind::Shatranj);
    if (!gameKind)
        return gameKind.error();
    const bool isShatranj = *gameKind == GameKind::Shatranj;
    if (arguments.isSet("odds") && isShatranj)
        return fail(Exit::WrongUsage, "--odds is only for chess.");
    if (arguments.isSet("odds") && arguments.isSet("openings"))
        return fail(Exit::WrongUsage, "Give --odds or --openings, not both.");
    if (arguments.isSet("odds")) {
        const auto kind = oddsNamed(arguments.value("odds"));
        if (!kind)
            return kind.error();
        return std::vector{gameAt(oddsOf(*kind))};
    }
    if (!arguments.isSet("openings"))
        return (isShatranj ? shatranjOpenings : usualOpenings)(arguments.value("seed").toUInt());
    const auto file = readGameFile(arguments.value("openings"));
    if (!file || file->games.empty())
        return fail(Exit::FaultyInput,
                    describe(file ? FileError{FileFault::Empty, file->path} : file.error()));
    if (file->damage)
        return reportDamage(file->damage);
    std::vector<Game> openings;
    for (const GameRecord& record : file->games) {
        const bool isReadAgain = isShatranj && !record.tags().contains("Variant");
        if (!record.problems().empty() && !isReadAgain) {
            printErrorAt(file->path, record.problems().front().place, describe(record.problems().front()));
            return Exit::FaultyInput;
        }
        auto opening =
            isShatranj ? shatranjOpeningFrom(record, file->path, openings.size() + 1) : record.game();
        if (!opening)
            return opening.error();
        openings.push_back(std::move(*opening));
    }
    return openings;
}

Expected<MatchPlan, Exit> matchPlanFrom(const QCommandLineParser& arguments) {
    MatchPlan plan{.games = arguments.value("games").toInt(), .tables = arguments.value("jobs").toInt()};
    const auto clock = matchClockFrom(arguments.value("tc"));
    if (!clock)
        return fail(Exit::WrongUsage, "--tc takes seconds and an increment, such as 2+0.02.");
    plan.rules.clock = *clock;
    if (arguments.isSet("nodes"))
        plan.rules.nodes = arguments.value("nodes").toULongLong();
    if (plan.games < 1 || plan.tables < 1 || plan.rules.nodes == 0U)
        return fail(Exit::WrongUsage, "--games, --jobs and --nodes each take a whole number from 1 up.");
    plan.tables = std::min(plan.tables, plan.games);
    // At odds the engines agree from the first move that the giver is lost.
    if (arguments.isSet("play-out") || arguments.isSet("odds"))
        plan.rules.adjudication = Adjudication::Off;
    if (arguments.isSet("sprt")) {
        const QStringList bounds = arguments.value("sprt").split(',');
        plan.test = Sprt{bounds.first().toDouble(), bounds.last().toDouble()};
        if (bounds.size() != 2 || plan.test->lowElo >= plan.test->highElo)
            return fail(Exit::WrongUsage, "--sprt takes two Elo differences, the lower first, such as 0,10.");
    }
    for (const Seat seat : bothSeats) {
        const auto player =
            playerFrom(arguments.positionalArguments()[indexOf(seat)],
                       arguments.values("each") + arguments.values(seat == Seat::First ? "first" : "second"));
        if (!player)
            return player.error();
        plan.rules.players[seat] = *player;
    }
    auto openings = openingsFrom(arguments);
    if (!openings)
        return openings.error();
    plan.openings = std::move(*openings);
    return plan;
}

QString summaryOf(const Standings& standings, const std::optional<Sprt>& test) {
    const auto error = standings.eloError();
    QString text = QString::asprintf("+%d =%d -%d, %.1f%%, Elo %+.0f +/- ", standings.count(GameScore::Win),
                                     standings.count(GameScore::Draw), standings.count(GameScore::Loss),
                                     100 * standings.share(), standings.elo()) +
                   (error ? QString::number(qRound(*error)) : "inf");
    if (!test)
        return text;
    const double ratio = standings.logLikelihoodRatio(*test);
    const char* answer = ratio > 0 ? "H1" : "H0";
    return text +
           QString::asprintf(", LLR %.2f, %s", ratio, std::abs(ratio) >= Sprt::bound ? answer : "undecided");
}

/// Appends each game of a match to the output file as it ends.
class MatchOutput {
public:
    explicit MatchOutput(const QString& path) : path_(path) {
        // A special file stays open, since the reader of a FIFO would take its closing for the end.
        if (isSpecialFile(path))
            special_.emplace(path);
    }

    std::optional<FileError> add(const Game& game) {
        if (special_)
            return special_->write(writeGame(game)) ? std::nullopt : special_->commit();
        return path_.isEmpty() ? std::nullopt : appendGame(QFileInfo(path_).absoluteFilePath(), game);
    }

private:
    QString path_;
    std::optional<SafeWriter> special_;
};

Exit runMatch(const QCommandLineParser& arguments) {
    const auto plan = matchPlanFrom(arguments);
    if (!plan)
        return plan.error();
    if (const QString path = arguments.value("output"); holdsOtherThanPgn(path))
        return fail(Exit::FaultyInput, describe(FileError{FileFault::NotInPlace, path}));
    MatchOutput output(arguments.value("output"));
    const auto nameOfSeat = [&](Seat seat) { return plan->rules.players[seat].engine->name; };
    Exit status = Exit::Done;
    QEventLoop loop;
    Match match(*plan, makeEngine);
    QObject::connect(&match, &Match::finished, &loop, &QEventLoop::quit);
    QObject::connect(&match, &Match::gameEnded, [&](const PlayedGame& played) {
        if (played.fault)
            status =
                fail(Exit::FaultyInput, Teaching::engineFault(nameOfSeat(*played.defaulter), *played.fault));
        else if (played.defaulter)
            printError(QString("%1 ran out of time.").arg(nameOfSeat(*played.defaulter)));
        printError(QString("Game %1 of %2: %3")
                       .arg(match.standings().games())
                       .arg(plan->games)
                       .arg(summaryOf(match.standings(), plan->test)));
        if (const auto error = output.add(played.game)) {
            status = fail(Exit::FaultyInput, describe(*error));
            loop.quit();
        }
    });
    match.start();
    loop.exec();
    printLine(QString("%1 v %2: %3")
                  .arg(nameOfSeat(Seat::First), nameOfSeat(Seat::Second),
                       summaryOf(match.standings(), plan->test)));
    return status;
}

} // namespace

Command matchCommand() {
    return {.name = "match",
            .operands = "ENGINE ENGINE",
            .summary = "Play two UCI engines against each other, and print the first one's score.",
            .example = "built-in stockfish --games 20 --second UCI_Elo=2400",
            .options = {{"games", "At most; 100 by default.", "N", "100"},
                        {"tc", "Seconds and increment; 2+0.02 by default.", "TIME", "2+0.02"},
                        {"nodes", "For each move, instead of a clock.", "N"},
                        {"jobs", "Games at once; by default, one for each core.", "N",
                         QString::number(QThread::idealThreadCount())},
                        {"odds", "The first engine gives them in every game.", "NAME"},
                        variantOption(GameKind::Shatranj),
                        {"openings", "Games or positions to start from, in order.", "FILE"},
                        {"seed", "Shuffles the usual openings.", "N", "1"},
                        {"each", "An option for both engines. These three may be repeated.", "NAME=VALUE"},
                        {"first", "An option for the first engine.", "NAME=VALUE"},
                        {"second", "An option for the second engine.", "NAME=VALUE"},
                        {"sprt", "Stop once one of two Elo differences is shown.", "LOW,HIGH"},
                        {"play-out", "Do not adjudicate."},
                        {{"o", "output"}, "Add each game to this PGN file.", "OUT"}},
            .fewestOperands = 2,
            .mostOperands = 2,
            .run = runMatch};
}

} // namespace adoube::cli
