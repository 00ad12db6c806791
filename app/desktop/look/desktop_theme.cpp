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
    // Read once: afterwards the palette is ours.
    static const QPalette original = QGuiApplication::palette();
    const bool dark = original.window().color().lightness() < original.windowText().color().lightness();
    return dark ? Theme::Dark : Theme::Light;
}

} // namespace

DesktopTheme::DesktopTheme(QObject* parent) : QObject(parent), ofPalette_(themeOfPlatformPalette()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &DesktopTheme::changed);
#endif
#ifdef ADOUBE_HAS_DBUS
    connect(new AppearancePortal(this), &AppearancePortal::answered, this, [this](std::optional<Theme> wish) {
        // GNOME leaves dark for "no preference", and by then the palette that we read is out of date.
        if (ofPortal_ == Theme::Dark)
            ofPalette_ = Theme::Light;
        ofPortal_ = wish;
        emit changed();
    });
#endif
}

Theme DesktopTheme::theme() const {
    if (ofPortal_)
        return *ofPortal_;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
#endif
    return ofPalette_;
}

} // namespace adoube
