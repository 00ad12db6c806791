#include "settings/new_game_choice.h"

#include "game/wrong_start.h"
#include "learning/fair_odds.h"
#include "rules/chess960.h"
#include "text/game_labels.h"

#include "settings/engine_registry.h"
#include <QRandomGenerator>

namespace adoube {
namespace {

PlayerSpec computerAt(const EngineSpec& engine, Level level, Style style) {
    const QString name =
        level == Level::Full ? engine.name : engine.name + " (" + NewGameChoice::nameOf(level) + ')';
    return {name, engine, NewGameChoice::strengthOf(level), engine.isBuiltIn() ? style : Style::Natural};
}

} // namespace

Elo NewGameChoice::computersRating() const {
    return strengthOf(level).value_or(fullStrengthElo);
}

NewGameChoice NewGameChoice::ordinaryGame() const {
    return {.engine = engine,
            .level = level,
            .style = style,
            .side = hasGiver() ? SideChoice::White : side,
            .time = time,
            .opponentsTime = opponentsTime,
            .hasCoach = hasCoach,
            .replies = replies,
            .seed = seed};
}

void NewGameChoice::dropOdds() {
    if (hasGiver())
        side = SideChoice::White;
    odds.reset();
    condition.reset();
}

SideChoice NewGameChoice::customarySide() const {
    if (!hasGiver())
        return side;
    return (!odds || oddsOf(*odds).giver == Color::White) == (giver == Giver::Myself) ? SideChoice::White
                                                                                      : SideChoice::Black;
}

Color NewGameChoice::myColor() const {
    if (!hasOnePerson() || side == SideChoice::White)
        return Color::White;
    return side == SideChoice::Black || QRandomGenerator(seed).bounded(2) == 0 ? Color::Black : Color::White;
}

Game NewGameChoice::makeGame(Color mine) const {
    if (!hasGiver() && variant == Variant::Chess960)
        return {*Position::from(
                    Setup::opening(chess960Start(QRandomGenerator(seed + 1).bounded(chess960StartCount)))),
                variant};
    if (!hasGiver() && variant == Variant::Shatranj)
        return {startOf(shatranjStart), variant};
    const Color color = giversColor(mine);
    Game game;
    if (odds)
        game = gameAt(odds == OddsKind::Custom ? customOdds(color, relativeSquares(color, chosenPieces))
                                               : oddsOf(*odds, color));
    if (odds && castlesWithoutRook) {
        Game withoutRook(game.start().withRooklessCastling(homeRank(color)));
        withoutRook.tags() = game.tags();
        game = std::move(withoutRook);
    }
    if (condition)
        setLaws(game, {.condition = Condition{*condition, color, relativeSquare(color, conditionSquare)}});
    return game;
}

Game NewGameChoice::withLaws(Game game) const {
    if (!game.start().isShatranj())
        setLaws(game, {code, promotion, lawsOf(game).condition});
    return game;
}

Game NewGameChoice::withSetupError(Game game) const {
    std::mt19937 random(seed);
    // A game with a condition gets no setup error, which could put another piece on the condition's square.
    if (code != LawCode::Club || !wantsSetupError || condition)
        return game;
    return withWrongStart(game, random).value_or(game);
}

Pairing NewGameChoice::makePairing(Color mine, const QString& myName, const EngineRegistry& engines) const {
    const Color theirs = opposite(mine);
    Pairing pairing{.hasCoach = hasCoach && hasOnePerson()};
    if (opponent == Opponent::Person) {
        for (const Color color : allColors)
            pairing.players[color].name =
                names[color].simplified().isEmpty() ? GameLabels::color(color) : names[color].simplified();
    } else {
        pairing.players[mine] =
            hasOnePerson() ? PlayerSpec{myName.isEmpty() ? tr("You") : myName}
                           : computerAt(engines.named(whiteEngine), whiteLevel.value_or(level), style);
        pairing.players[theirs] = computerAt(engines.named(engine), level, style);
    }
    if (hasOnePerson())
        pairing.players[theirs].replies = replies;
    if (opponent == Opponent::TwoComputers) {
        for (PlayerSpec& player : pairing.players) {
            if (pace == Pace::Quick)
                player.replies = Replies::Quick;
            else
                player.pace = std::chrono::seconds(pace == Pace::Steady ? 2 : 5);
        }
    }
    if (const auto control = parseTimeControl(time.toStdString(), PeriodUnit::Minutes)) {
        ByColor<TimeControl> clocks;
        clocks[mine] = *control;
        clocks[theirs] =
            parseTimeControl(opponentsTime.toStdString(), PeriodUnit::Minutes).value_or(*control);
        pairing.clocks = clocks;
    }
    return pairing;
}

std::optional<Elo> NewGameChoice::strengthOf(Level level) {
    return level == Level::Full ? std::nullopt : std::optional(static_cast<Elo>(400 + 200 * indexOf(level)));
}

Level NewGameChoice::levelOf(std::optional<Elo> strength) {
    if (strength.value_or(fullStrengthElo) >= fullStrengthElo)
        return Level::Full;
    return static_cast<Level>(std::clamp((indexOf(*strength) - 300) / 200, 0, indexOf(Level::Master)));
}

QString NewGameChoice::labelOfTime(const QString& time) {
    return time.toDouble() > 0 ? time.trimmed() + "+0" : time;
}

QString NewGameChoice::labelOf(Level level) {
    const auto rating = strengthOf(level);
    return rating ? QString("%1 (%2)").arg(nameOf(level)).arg(indexOf(*rating)) : nameOf(level);
}

QString NewGameChoice::nameOf(ShatranjStart start) {
    return QStringList{tr("The usual start"), tr("Double Mujannah"),
                       tr("Mujannah against Masha'ikhi")}[indexOf(start)];
}

QString NewGameChoice::nameOf(Level level) {
    switch (level) {
    case Level::Beginner: return tr("Beginner");
    case Level::Learner: return tr("Learner");
    case Level::Novice: return tr("Novice");
    case Level::Improver: return tr("Improver");
    case Level::Casual: return tr("Casual");
    case Level::Keen: return tr("Keen player");
    case Level::Club: return tr("Club player");
    case Level::StrongClub: return tr("Strong club player");
    case Level::Expert: return tr("Expert");
    case Level::Candidate: return tr("Candidate master");
    case Level::Master: return tr("Master");
    case Level::Full: break;
    }
    return tr("Full strength");
}

} // namespace adoube
