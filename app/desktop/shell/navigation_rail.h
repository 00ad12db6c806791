#pragma once

#include "actions/actions.h"
#include "settings/stored_tab.h"

#include <QFrame>

class QToolButton;

namespace adoube {

/// The column of buttons at the left edge of the window: one for each Place, and one for the preferences.
/// Each triggers a command.
class NavigationRail : public QFrame {
    Q_OBJECT

public:
    explicit NavigationRail(const Actions& actions);

    /// Lights this place's button, and no other.
    void setCurrent(Place place);

protected:
    /// Hides the buttons' names if the rail is too short for them.
    void resizeEvent(QResizeEvent* event) override;

private:
    EnumArray<Place, QToolButton*, allPlaces.size()> buttons_{};
    Place current_ = Place::Home;
};

} // namespace adoube
