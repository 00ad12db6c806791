#pragma once

#include "study/game_listing.h"

#include <QLineEdit>

namespace adoube {

/// Filters the games by any of their words, as these are typed.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(GameListing& listing);
};

} // namespace adoube
