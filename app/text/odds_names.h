#pragma once

#include "learning/career.h"

#include <QString>

namespace adoube {

/// The translated name of a kind of odds, such as "Pawn and move" or "Queen's knight".
QString titleOf(OddsKind kind);

/// A translated phrase that says who gives what, such as "White gives the queen's knight".
QString labelOf(const Odds& odds);
/// Returns one sentence that says what the odds mean and, if `mine` is given, that the user has that colour.
QString explanationOf(const Odds& odds, std::optional<Color> mine);
/// Says roughly what the odds are worth when `giver` gives them: in rating points if that has been measured,
/// and otherwise in pawns.
QString worthOf(OddsKind kind, Elo giver);
/// Rounds a rating, or a difference of ratings, to the nearest ten. No estimate is more exact than that.
int roundedRating(int points);
/// Returns the translated name of the odds at a rung of the odds ladder, or "No odds" for the last rung.
QString titleOf(Rung rung);

} // namespace adoube
