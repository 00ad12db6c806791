#include "play/new_game_choice.h"

#include "rules/chess960.h"

#include <QRandomGenerator>

namespace adoube {
namespace {

Player computerAt(const EngineSpec& engine, Level level) {
    const QString name =
        level == Level::Full ? engine.name : engine.name + " (" + NewGameChoice::nameOf(level) + ')';
    return {name, engine, NewGameChoice::strengthOf(level)};
}

} // namespace

SideChoice NewGameChoice::customarySide() const {
    if (!odds)
        return side;
    return (oddsOf(*odds).giver == Color::White) == (giver == Giver::Myself) ? SideChoice::White
                                                                             : SideChoice::Black;
}

Color NewGameChoice::myColor() const {
    if (!hasOnePerson() || side == SideChoice::White)
        return Color::White;
    return side == SideChoice::Black || QRandomGenerator::global()->bounded(2) == 0 ? Color::Black
                                                                                    : Color::White;
}

Game NewGameChoice::makeGame(Color mine) const {
    if (odds)
        return gameAt(oddsOf(*odds, giver == Giver::Myself ? mine : opposite(mine)));
    if (variant == Variant::Standard)
        return Game();
    Game game(*Position::from(
        Setup::opening(chess960Start(QRandomGenerator::global()->bounded(chess960StartCount)))));
    game.tags().set("Variant", "Chess960");
    return game;
}

Pairing NewGameChoice::makePairing(Color mine, const QString& myName, const EngineSpec& theirEngine) const {
    const Color theirs = opposite(mine);
    Pairing pairing;
    if (opponent == Opponent::Person) {
        pairing.players = {{Player{tr("White")}, Player{tr("Black")}}};
    } else {
        pairing.players[mine] =
            hasOnePerson() ? Player{myName.isEmpty() ? tr("You") : myName} : computerAt({}, level);
        pairing.players[theirs] = computerAt(theirEngine, level);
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
    return level == Level::Full ? std::nullopt : std::optional(static_cast<Elo>(400 * (indexOf(level) + 1)));
}

QString NewGameChoice::nameOf(Level level) {
    switch (level) {
    case Level::Beginner: return tr("Beginner");
    case Level::Novice: return tr("Novice");
    case Level::Casual: return tr("Casual");
    case Level::Club: return tr("Club player");
    case Level::Expert: return tr("Expert");
    case Level::Full: break;
    }
    return tr("Full strength");
}

} // namespace adoube
