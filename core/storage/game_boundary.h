#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Makes sure that the texts of two games, written one after the other, are read back as the same two games.
/// A game without a result or without tags can run into its neighbour, so this adds the least that keeps them
/// apart: an empty line, then an ending for `first`, then a tag for `second`. It never removes text. `first`
/// is empty at the start of a file. Both may be in any encoding that extends ASCII.
void separateGames(std::string& first, std::string& second, std::string_view lineEnd);

/// The line ends to append so that `text` ends in an empty line. Empty text needs none.
std::string missingGap(std::string_view text, std::string_view lineEnd);

} // namespace adoube
