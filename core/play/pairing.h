#pragma once

#include "engines/fallback_engine.h"
#include "game/game.h"
#include "game/time_control.h"
#include <algorithm>

namespace adoube {

/// Says whether a level of the built-in engine thinks as long as a person would, or moves almost at once.
enum class Replies : std::uint8_t { HumanLike, Quick };

/// Describes one player of a game: a person, or an engine and how it is to play.
struct PlayerSpec {
    QString name;
    std::optional<EngineSpec> engine; ///< It is none for a person.
    std::optional<Elo> strength;      ///< It is none for full strength.
    Style style = Style::Natural;
    OddsMode asGiver = OddsMode::GivingOdds; ///< Even makes an engine play normally although it gives odds.

    /// The least time that an engine takes over a move, for a user who watches. None means its usual pauses.
    std::optional<std::chrono::milliseconds> pace;

    /// Whether this is someone who plays through a server.
    bool isRemote = false;
    Replies replies = Replies::HumanLike;

    /// Whether this is a person at this computer.
    bool isHuman() const { return !engine && !isRemote; }
    bool operator==(const PlayerSpec&) const = default;
};

/// Who plays a game, and on what clocks.
struct Pairing {
    ByColor<PlayerSpec> players;
    std::optional<ByColor<TimeControl>> clocks;
    /// Whether a Coach checks the moves of the person who plays the computer.
    bool hasCoach = false;

    /// Returns the person's colour in a game against the computer or online, or none in any other game.
    std::optional<Color> soleHuman() const;

    /// Whether two engines play, so that the user only watches.
    bool isWatched() const { return std::ranges::none_of(players, &PlayerSpec::isHuman); }
    bool operator==(const Pairing&) const = default;
};

/// Writes the players, today's date and the time control into a game's tags. It also resets the round and the
/// result.
void enterPairing(Game& game, const Pairing& pairing);

/// Whether enterPairing() has recorded a coach, which is how a recovered game keeps it.
bool isCoached(const Game& game);

/// Makes a game for a rematch. It keeps the start, odds, Laws, variant and endgame drill, but no moves and no
/// other tags.
Game freshCopyOf(const Game& game);

} // namespace adoube
