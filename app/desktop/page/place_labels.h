#pragma once

#include "actions/actions.h"
#include "settings/stored_tab.h"

namespace adoube {

/// How a place appears in the navigation rail and on its tab.
struct PlaceLabel {
    Q_DECLARE_TR_FUNCTIONS(PlaceLabel)

public:
    QString name;
    /// The command that shows the place. Its icon is also the place's.
    Command command = Command::GoHome;

    static PlaceLabel of(Place place);
};

} // namespace adoube
