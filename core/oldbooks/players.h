#pragma once

#include "oldbooks/score.h"

#include <span>

namespace adoube::oldbooks {

/// The players that a game's heading names.
struct Players {
    ByColor<std::string> names; ///< Empty if unknown. White is the player of the first column.
    bool blackIsFirst = false;  ///< The book heads its first column "Black".
    /// The lines that hold only colours and names, and so need not be kept.
    std::vector<TextSpan> lines;
};

/// Finds the players in the lines of a heading. It reads "White: A. Black: B.", column headings, "Between A
/// and B", "A against B" and "A v. B".
Players playersIn(std::string_view text, std::span<const TextSpan> lines);

/// Returns the name with which `text` begins: its capitalised words and particles such as "de" and "von",
/// without titles such as "Mr.". The result is empty if there is none.
std::string leadingName(std::string_view text);

} // namespace adoube::oldbooks
