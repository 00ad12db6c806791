#pragma once

#include "notation/descriptive/tokenizer.h"

#include <optional>

namespace adoube::descriptive {

/// The meaning of a whole word in small letters. The result has no place.
std::optional<Word> meaningOf(std::string_view word);

/// The length of the abbreviation that begins `letters` and may be run together with others, or 0.
std::size_t abbreviationLength(std::string_view letters);

} // namespace adoube::descriptive
