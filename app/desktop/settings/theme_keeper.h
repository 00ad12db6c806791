#pragma once

#include "look/desktop_theme.h"
#include "settings/settings.h"

namespace adoube {

/// Keeps the application in the preferred theme, or else in the desktop's.
class ThemeKeeper : public QObject {
    Q_OBJECT

public:
    explicit ThemeKeeper(const Settings& settings);

private:
    void apply();

    const Settings& settings_;
    DesktopTheme desktop_;
    std::optional<Theme> applied_;
};

} // namespace adoube
