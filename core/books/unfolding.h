#pragma once

#include "notation/descriptive/words.h"

namespace adoube::books {

/// Puts words into the order of reading where print uses two dimensions: White above a rule and Black below
/// it, numbers between the columns, and cells that run on to further lines.
std::vector<descriptive::Word> unfolded(descriptive::Words words);

} // namespace adoube::books
