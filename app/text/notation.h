#pragma once

#include "notation/descriptive/writer.h"

#include <QString>

namespace adoube {

/// How moves are shown. Long is long algebraic. Modern (N-KB3), Classic (Kt-KB3) and Prose are styles of
/// descriptive notation.
enum class Notation : std::uint8_t { Algebraic, Figurine, Long, Modern, Classic, Prose };

inline constexpr auto allNotations = firstValuesOf<Notation, indexOf(Notation::Prose) + 1>();

/// The translated name with an example, such as "Descriptive (N-KB3)".
QString nameOf(Notation notation);

/// The matching descriptive style, or none for the algebraic notations.
std::optional<DescriptiveStyle> descriptiveStyleOf(Notation notation);

} // namespace adoube
