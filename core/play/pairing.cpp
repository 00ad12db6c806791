#include "play/pairing.h"

#include "game/laws.h"
#include "game/odds.h"
#include "learning/career.h"
#include "learning/drills.h"

#include <QDate>

namespace adoube {

std::optional<Color> Pairing::soleHuman() const {
    for (const Color color : allColors) {
        if (players[color].isHuman() && !players[opposite(color)].isHuman())
            return color;
    }
    return std::nullopt;
}

void enterPairing(Game& game, const Pairing& pairing) {
    game.tags().remove("AdoubeCoach");
    if (pairing.hasCoach) {
        setOwnTag(game.tags(), "AdoubeCoach", "1");
        markAsAided(game);
    }
    Tags& tags = game.tags();
    tags.set("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    tags.set("Round", "-");
    tags.set("White", pairing.players[Color::White].name.toStdString());
    tags.set("Black", pairing.players[Color::Black].name.toStdString());
    game.setResult(Result::Unfinished);
    if (!pairing.clocks) {
        tags.set("TimeControl", "-");
        return;
    }
    const TimeControl& white = (*pairing.clocks)[Color::White];
    const TimeControl& black = (*pairing.clocks)[Color::Black];
    // The standard tag has no form for a delay or for unequal times.
    if (white == black && !white.hasDelay())
        tags.set("TimeControl", toText(white));
    else
        setOwnTag(tags, "AdoubeClocks", toText(white) + ' ' + toText(black));
}

bool isCoached(const Game& game) {
    return game.tags().contains("AdoubeCoach");
}

Game freshCopyOf(const Game& game) {
    const auto odds = recogniseOdds(game);
    Game fresh(game.start(), game.variant());
    if (odds && (odds == agreedOdds(game) ||
                 (odds == oddsOf(odds->kind, odds->giver) && startOf(*odds) == game.start()))) {
        const Game atOdds = gameAt(*odds);
        for (const Tag& tag : atOdds.tags())
            fresh.tags().set(tag.name, tag.value);
    }
    setLaws(fresh, lawsOf(game));

    if (const auto drill = drillOf(game))
        markAsDrill(fresh, *drill);
    return fresh;
}

} // namespace adoube
