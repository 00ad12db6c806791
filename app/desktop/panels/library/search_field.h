#pragma once

#include "study/game_listing.h"

#include <QLineEdit>

namespace adoube {

/// A text field that filters the listing as the user types, by words such as a player, place, year or
/// opening.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(GameListing& listing);
};

} // namespace adoube
