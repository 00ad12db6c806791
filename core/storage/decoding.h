#pragma once

#include "storage/text_encoding.h"

#include <string>

namespace adoube {

/// How each game of a file is decoded, since a file may mix UTF-8 with one code page.
struct Decoding {
    TextEncoding codePage = TextEncoding::western();
    std::optional<TextEncoding> chosen; ///< for every game: the user's choice, or UTF-16

    TextEncoding of(std::string_view section) const;
    /// Some whole games in UTF-8, each decoded as of() says.
    std::string decodeGames(std::string held) const;
};

} // namespace adoube
