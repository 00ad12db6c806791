#pragma once

#include "notation/descriptive/writer.h"

#include <QString>

namespace adoube {

enum class Notation : std::uint8_t { Algebraic, Figurine, Long, Modern, Classic, Prose };

inline constexpr auto allNotations = firstValuesOf<Notation, indexOf(Notation::Prose) + 1>();

/// With an example: "Descriptive (N-KB3)".
QString nameOf(Notation notation);

/// None for the algebraic notations.
std::optional<DescriptiveStyle> descriptiveStyleOf(Notation notation);

} // namespace adoube
