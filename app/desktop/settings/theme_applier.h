#pragma once

#include "look/desktop_theme.h"
#include "settings/settings.h"

namespace adoube {

/// Applies the preferred theme to the application, or the desktop's theme if there is no preference, and
/// applies it again whenever either changes.
class ThemeApplier : public QObject {
    Q_OBJECT

public:
    explicit ThemeApplier(const Settings& settings);

private:
    void apply();

    const Settings& settings_;
    DesktopTheme desktop_;
    std::optional<Theme> applied_;
};

} // namespace adoube
