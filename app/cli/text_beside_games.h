#pragma once

#include <string>
#include <string_view>

namespace adoube::cli {

/// What stands before, between or after the games of a file.
struct TextBesideGames {
    std::string comments;      ///< in export format, each followed by an empty line
    bool hasOtherText = false; ///< such as a mail header, for which PGN has no place
};

TextBesideGames readTextBesideGames(std::string_view utf8);

} // namespace adoube::cli
