#include "panels/play/career_keeper.h"

#include "text/odds_names.h"

namespace adoube {

CareerKeeper::CareerKeeper(Workspace& workspace, Settings& settings) : settings_(settings) {
    connect(&workspace, &Workspace::playStarted, this, [this, &workspace] {
        connect(workspace.play(), &LiveGame::finished, this,
                [this, &workspace] { enter(workspace.document().game(), workspace.play()->pairing()); });
    });
}

void CareerKeeper::enter(const Game& game, const Pairing& pairing) {
    ladderNews_.clear();
    const auto person = pairing.soleHuman();
    if (!person || !pairing.players[opposite(*person)].engine->isBuiltIn())
        return;
    const auto entry =
        careerGameOf(game, *person, pairing.players[opposite(*person)].strength.value_or(fullStrengthElo));
    if (entry)
        settings_.addToCareer(*entry);
    const auto rung = rungOf(game);
    if (!rung)
        return;
    const Rung next = nextRung(settings_.career());
    if (!entry)
        ladderNews_ = tr("This game does not count on the ladder.");
    else if (next == rung)
        ladderNews_ = tr("You stay on this rung.");
    else
        ladderNews_ =
            (next > rung ? tr("You climb a rung: %1.") : tr("You go down a rung: %1.")).arg(titleOf(next));
}

QString titleOf(Rung rung) {
    const auto odds = oddsAt(rung);
    return odds ? titleOf(*odds) : CareerKeeper::tr("No odds");
}

} // namespace adoube
