#pragma once

#include "game/odds.h"
#include "search/request.h"

namespace adoube {

/// The odds that were commonly given, from the smallest up. The stronger player is the "giver" of
/// odds, and the weaker the "receiver".
inline constexpr std::array commonOdds{OddsKind::PawnAndMove, OddsKind::PawnAndTwo,    OddsKind::Knight,
                                       OddsKind::Rook,        OddsKind::RookAndKnight, OddsKind::Queen};

/// The rating used for the built-in engine at full strength. It is nominal, since no level can match the full
/// strength without large odds. Stored ladder games refer to it.
inline constexpr Elo fullStrengthElo{3000};

/// The share of the points, from 0 to 1, that a player who is rated this much higher is expected to score.
double expectedScoreAt(double ratingLead);
/// The inverse of expectedScoreAt(). The share must lie strictly between 0 and 1.
double ratingLeadFor(double share);

/// The rating of a receiver who would score 50% against that giver. None for custom odds.
std::optional<Elo> levelReceiver(OddsKind kind, Elo giver);
/// Returns the rating of a giver who would score 50% against that receiver. It is the inverse of
/// levelReceiver().
std::optional<Elo> levelGiver(OddsKind kind, Elo receiver);

/// The odds among `kinds` that come nearest to making an even game. Common odds win a close call. None if
/// playing without odds comes nearest.
std::optional<OddsKind> fairOdds(Elo stronger, Elo weaker, std::span<const OddsKind> kinds = allStandardOdds);

} // namespace adoube
