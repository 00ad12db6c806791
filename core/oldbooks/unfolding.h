#pragma once

#include "notation/descriptive/tokenizer.h"

namespace adoube::books {

/// Wide enough to part two columns.
inline constexpr int gapBetweenCells = 4;

std::vector<descriptive::Words> linesOf(descriptive::Words words);

/// Puts words into the order of reading where print uses two dimensions: White above a rule and Black below
/// it, numbers between the columns, and cells that run on to further lines.
std::vector<descriptive::Word> unfolded(descriptive::Words words);

} // namespace adoube::books
