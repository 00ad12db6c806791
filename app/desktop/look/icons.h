#pragma once

#include <QIcon>
#include <QPalette>

namespace adoube {

/// A line icon from resources/icons, in whatever colour the palette has for `role` when it is painted.
QIcon lineIcon(const QString& name, QPalette::ColorRole role = QPalette::Text);

} // namespace adoube
