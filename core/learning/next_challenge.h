#pragma once

#include "learning/career.h"

namespace adoube {

/// The terms of a game against the computer, as the user sees them.
struct Challenge {
    /// The computer's rating. None means full strength.
    std::optional<Elo> strength;
    std::optional<OddsKind> odds;
    /// Whether the user gives the odds. It is false if there are none.
    bool isGiving = false;

    bool operator==(const Challenge&) const = default;
};

/// Suggests a slightly harder game after a win, and an easier one after a loss. A game at odds gets other
/// odds. A level game gets an opponent 200 points away, or odds if there is no such opponent, or if the user
/// lost to full strength. None after a draw, or if nothing is harder or easier.
std::optional<Challenge> nextChallenge(const Challenge& played, GameScore score);

} // namespace adoube
