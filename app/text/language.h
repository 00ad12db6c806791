#pragma once

#include <QLocale>

namespace adoube {

/// Makes the program speak the first of the locale's languages that it knows, or else English.
void useLanguage(const QLocale& locale);

} // namespace adoube
