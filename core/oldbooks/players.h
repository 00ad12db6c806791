#pragma once

#include "oldbooks/score.h"

#include <span>

namespace adoube::books {

struct Players {
    ByColor<std::string> names; ///< White is whoever has the first column
    bool blackIsFirst = false;
    std::vector<TextSpan> lines; ///< that hold nothing but sides and names
};

/// From "White: A. Black: B.", the heads of the columns, "Between A and B", "A against B" or "A v. B".
Players playersIn(std::string_view text, std::span<const TextSpan> lines);

/// The capitalised words with which `text` begins, and the particles between them.
std::string leadingName(std::string_view text);

} // namespace adoube::books
