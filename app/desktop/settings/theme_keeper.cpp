#include "settings/theme_keeper.h"

#include <utility>

namespace adoube {

ThemeKeeper::ThemeKeeper(const Settings& settings) : settings_(settings) {
    connect(&settings, &Settings::preferencesChanged, this, &ThemeKeeper::apply);
    connect(&desktop_, &DesktopTheme::changed, this, &ThemeKeeper::apply);
    apply();
}

void ThemeKeeper::apply() {
    const Theme theme = settings_.preferences().theme.value_or(desktop_.theme());
    if (std::exchange(applied_, theme) != theme)
        applyTheme(theme);
}

} // namespace adoube
