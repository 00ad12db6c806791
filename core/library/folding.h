#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Returns UTF-8 text in the form that searching and sorting compare: lower case, without accents or
/// punctuation, and with single spaces between words. "Réti,Richard" becomes "reti richard".
std::string folded(std::string_view text);

/// Returns the version of Unicode that folded() uses. Text that was folded under another version may differ.
std::string_view foldingVersion();

} // namespace adoube
