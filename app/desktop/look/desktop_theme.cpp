#include "look/desktop_theme.h"

#ifdef ADOUBE_HAS_DBUS
#include "look/appearance_portal.h"
#endif

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

namespace adoube {
namespace {

Theme themeOfPlatformPalette() {
    // The palette is read only once, because applyTheme() replaces it afterwards.
    static const QPalette original = QGuiApplication::palette();
    const bool dark = original.window().color().lightness() < original.windowText().color().lightness();
    return dark ? Theme::Dark : Theme::Light;
}

} // namespace

DesktopTheme::DesktopTheme(QObject* parent) : QObject(parent), fromPalette_(themeOfPlatformPalette()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &DesktopTheme::changed);
#endif
#ifdef ADOUBE_HAS_DBUS
    connect(new AppearancePortal(this), &AppearancePortal::preferenceReported, this,
            [this](std::optional<Theme> preference) {
                // When GNOME goes from dark to light, it reports "no preference". The palette that was read
                // at the start is then out of date.
                if (fromPortal_ == Theme::Dark)
                    fromPalette_ = Theme::Light;
                fromPortal_ = preference;
                emit changed();
            });
#endif
}

Theme DesktopTheme::theme() const {
    if (fromPortal_)
        return *fromPortal_;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
#endif
    return fromPalette_;
}

} // namespace adoube
