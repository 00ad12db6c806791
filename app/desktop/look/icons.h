#pragma once

#include <QIcon>
#include <QPalette>

namespace adoube {

/// Returns the icon resources/icons/`name`.svg. It is drawn in the colour that the application's palette has
/// for `role` at the time of painting, so it follows the theme.
QIcon lineIcon(const QString& name, QPalette::ColorRole role = QPalette::Text);

} // namespace adoube
