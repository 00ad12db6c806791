#pragma once

#include <QString>

#include <string_view>

namespace adoube {

/// Returns the name of a built-in opening, or of a family of openings, in the current language. Each part of
/// "French, Winawer, 5.Qg4" is translated by itself. translations/update.py adds the parts to the .ts files.
QString localOpeningName(std::string_view english);

} // namespace adoube
