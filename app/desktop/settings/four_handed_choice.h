#pragma once

#include "chaturanga/game.h"

#include <QString>

namespace adoube {

/// The user's answers on the page that sets up a game of four-handed chaturanga.
struct FourHandedChoice {
    chaturanga::Seats seats;
    bool hasDie = false;

    /// Returns a game without turns that has these seats, its players' names and today's date. `myName` is
    /// used if only one person plays.
    chaturanga::Game makeGame(const QString& myName, std::uint32_t seed) const;
};

} // namespace adoube
