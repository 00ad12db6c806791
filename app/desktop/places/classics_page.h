#pragma once

#include "places/place_page.h"

namespace adoube {

/// Shows each of the built-in classic games as a card with its final position.
class ClassicsPage : public PlacePage {
    Q_OBJECT

public:
    explicit ClassicsPage(const PlaceServices& services);

protected:
    void fill(QVBoxLayout& column) override;
};

} // namespace adoube
