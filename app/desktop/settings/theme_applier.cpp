#include "settings/theme_applier.h"

#include <utility>

namespace adoube {

ThemeApplier::ThemeApplier(const Settings& settings) : settings_(settings) {
    connect(&settings, &Settings::preferencesChanged, this, &ThemeApplier::apply);
    connect(&desktop_, &DesktopTheme::changed, this, &ThemeApplier::apply);
    apply();
}

void ThemeApplier::apply() {
    const Theme theme = settings_.preferences().theme.value_or(desktop_.theme());
    if (std::exchange(applied_, theme) != theme)
        applyTheme(theme);
}

} // namespace adoube
