#pragma once

#include "study/game_listing.h"

#include <QComboBox>

namespace adoube {

/// Chooses the odds of a librarian's filter, and follows them.
QComboBox* makeOddsFilterBox(GameListing& listing);

} // namespace adoube
