#pragma once

#include "engines/fallback_engine.h"
#include "game/game.h"
#include "game/time_control.h"

namespace adoube {

struct PlayerSpec {
    QString name;
    std::optional<EngineSpec> engine; ///< none for a person
    std::optional<Elo> strength;      ///< none for full strength
    Style style = Style::Natural;
    OddsMode asGiver = OddsMode::GivingOdds; ///< How an engine plays when it gives the odds.

    bool isHuman() const { return !engine; }
    bool operator==(const PlayerSpec&) const = default;
};

/// Who plays a game, and on what clocks.
struct Pairing {
    ByColor<PlayerSpec> players;
    std::optional<ByColor<TimeControl>> clocks;

    /// The one person in a game against the computer.
    std::optional<Color> soleHuman() const;
    bool operator==(const Pairing&) const = default;
};

/// Writes the players, today's date and the time control into a game's tags.
void enterPairing(Game& game, const Pairing& pairing);

/// A game for a rematch. It keeps the start, odds, Laws, variant and drill, but no moves and no other tags.
Game freshCopyOf(const Game& game);

} // namespace adoube
