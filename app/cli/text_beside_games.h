#pragma once

#include <string>
#include <string_view>

namespace adoube::cli {

/// The text before, between or after the games of a PGN file.
struct TextBesideGames {
    std::string comments;      ///< Its comments in PGN export format, each followed by an empty line.
    bool hasOtherText = false; ///< Whether it has text that PGN cannot hold, such as a mail header.
};

/// Extracts the comments from text that is outside any game.
TextBesideGames readTextBesideGames(std::string_view utf8);

} // namespace adoube::cli
