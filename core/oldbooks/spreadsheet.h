#pragma once

#include "notation/descriptive/tokenizer.h"

namespace adoube::oldbooks {

/// Makes the numbered rows of a spreadsheet, such as `"2", "N-KB3", "N-QB3"`, look like printed columns:
/// their quotes are dropped, and their commas or semicolons become gaps. Other lines are unchanged. `words`
/// must be the words of `text`.
std::vector<descriptive::Word> withRowsInColumns(std::string_view text, descriptive::Words words);

} // namespace adoube::oldbooks
