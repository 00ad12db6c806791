#pragma once

#include "notation/descriptive/fit.h"
#include "notation/descriptive/writer.h"

namespace adoube::descriptive {

/// One way to name a man or a square: its text, and what that text says.
struct Wording {
    std::string text;
    ManName meaning; ///< of a square, only `squares`
    int length = 0;  ///< in the modern style, so that every style makes the same choice
};

/// From the shortest to the fullest, which fits no other man: "P", "BP", "KBP", "P(B4)", "P(KB4)".
std::vector<Wording> manWordings(const Scene& scene, Square square, DescriptiveStyle style);

/// "B3" and "KB3". The last is the full name.
std::vector<Wording> squareWordings(Square square, Color viewer, DescriptiveStyle style);

std::string_view roleWording(Role role, DescriptiveStyle style);

} // namespace adoube::descriptive
