#pragma once

#include "study/game_listing.h"

#include <QComboBox>

namespace adoube {

/// Creates a combo box that filters the listing by odds: all games, games without odds, games at any odds, or
/// one kind of odds. It also follows changes to the filter made elsewhere. The caller owns it.
QComboBox* makeOddsFilterBox(GameListing& listing);

} // namespace adoube
