#pragma once

#include "panels/output/print_content.h"

#include <QTextLayout>

#include <memory>

/// The book's type. Lengths are in tenths of a point, whatever the device.
namespace adoube {

inline constexpr qreal bookUnitsPerInch = 720;

/// For running heads and page numbers.
QFont marginFont();
QFont coordinateFont();
qreal spaceAbove(const Passage& passage);
qreal leadingOf(const Passage& passage);
/// Breaks the text into lines, one leading apart from the origin down.
std::unique_ptr<QTextLayout> setInType(const Passage& passage, qreal width);

} // namespace adoube
