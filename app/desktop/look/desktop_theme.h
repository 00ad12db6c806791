#pragma once

#include "look/theme.h"

#include <QObject>

#include <optional>

namespace adoube {

/// Tells whether the user's desktop is light or dark. Create the first one before applyTheme() is called,
/// because it reads the platform's palette, which applyTheme() replaces.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopTheme(QObject* parent = nullptr);

    /// Returns the answer of the desktop portal if there is one, else Qt's (from Qt 6.5), else a guess from
    /// the platform's palette.
    Theme theme() const;

signals:
    /// Emitted when theme() may have changed.
    void changed();

private:
    Theme fromPalette_;
    std::optional<Theme> fromPortal_;
};

} // namespace adoube
