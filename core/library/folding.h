#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Text as searches and sorting compare it: small letters without accents, in words parted by single spaces.
/// "Réti,Richard" is "reti richard".
std::string folded(std::string_view text);

/// The version of Unicode by which text is folded. Text that was folded by another may differ.
std::string_view foldingVersion();

} // namespace adoube
