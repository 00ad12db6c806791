#pragma once

#include "game/odds.h"
#include "search/request.h"

namespace adoube {

/// The odds whose worth has been measured, from the smallest up.
inline constexpr std::array measuredOdds{OddsKind::PawnAndMove, OddsKind::PawnAndTwo,    OddsKind::Knight,
                                         OddsKind::Rook,        OddsKind::RookAndKnight, OddsKind::Queen};

/// Stands for the built-in engine's full strength wherever a rating is needed. It is what the worth of
/// the queen implies, since no level holds the full strength at smaller odds.
inline constexpr Elo fullStrengthElo{3000};

/// The rating of a receiver who would hold that giver level. None for odds that have not been measured.
std::optional<Elo> levelReceiver(OddsKind kind, Elo giver);
/// The other way about: the rating at which a giver of those odds would hold that receiver level.
std::optional<Elo> levelGiver(OddsKind kind, Elo receiver);

/// The odds that come nearest to making a level game. None if no odds come nearer than none.
std::optional<OddsKind> fairOdds(Elo stronger, Elo weaker);

} // namespace adoube
