#pragma once

#include "look/theme.h"

#include <QObject>

#include <optional>

namespace adoube {

/// Whether the desktop is light or dark. Make the first one before a theme is applied.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopTheme(QObject* parent = nullptr);

    Theme theme() const;

signals:
    void changed();

private:
    Theme ofPalette_;
    std::optional<Theme> ofPortal_;
};

} // namespace adoube
