#pragma once

#include <algorithm>
#include <string>
#include <string_view>

/// Files and engines write the firzan and the elephant as Q and B. The screen shows them as F and E.
namespace adoube {

inline std::string withShatranjScreenLetters(std::string san) {
    std::ranges::replace(san, 'Q', 'F');
    std::ranges::replace(san, 'B', 'E');
    return san;
}

inline std::string withShatranjPgnLetters(std::string_view typed) {
    std::string san(typed);
    std::ranges::replace(san, 'F', 'Q');
    std::ranges::replace(san, 'E', 'B');
    return san;
}

} // namespace adoube
