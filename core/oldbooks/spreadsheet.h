#pragma once

#include "notation/descriptive/tokenizer.h"

namespace adoube::books {

/// Sets the rows of a spreadsheet, such as `"2", "N-KB3", "N-QB3"`, as printed columns: their quotes go, and
/// their commas or semicolons become gaps. Other lines stay as they are.
std::vector<descriptive::Word> withRowsInColumns(std::string_view text, descriptive::Words words);

} // namespace adoube::books
