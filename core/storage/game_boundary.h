#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Makes sure that two games' sections, written one after the other, are read back as the same two games.
/// A game without a result or without tags can run into its neighbour, so this adds the least that keeps them
/// apart: an empty line, then an ending for `first`, then a tag for `second`. It never removes text.
/// `first` is empty at the start of a file. Both are in any encoding that extends ASCII.
void separateGames(std::string& first, std::string& second, std::string_view lineEnd);

/// The line ends that `text` lacks to end in an empty line.
std::string missingGap(std::string_view text, std::string_view lineEnd);

} // namespace adoube
