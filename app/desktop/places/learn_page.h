#pragma once

#include "places/place_page.h"

namespace adoube {

/// Lists the lessons and the checkmate drills with the user's progress in each, and offers move guessing,
/// watching, and the endings of the table of mating power.
class LearnPage : public PlacePage {
    Q_OBJECT

public:
    explicit LearnPage(const PlaceServices& services);

protected:
    void fill(QVBoxLayout& column) override;
};

} // namespace adoube
