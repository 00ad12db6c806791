#pragma once

#include "storage/text_encoding.h"

#include <string>

namespace adoube {

/// Chooses the encoding of each game of a file, since a file may mix UTF-8 with one code page.
struct Decoding {
    /// The code page of the games that are not UTF-8.
    TextEncoding codePage = TextEncoding::western();
    /// If set, every game has this encoding: the user chose it, or the file is UTF-16.
    std::optional<TextEncoding> chosen;

    /// The encoding of one game, given its bytes and those of the text around it.
    TextEncoding of(std::string_view section) const;
    /// Converts the bytes of whole games to UTF-8, each from the encoding that of() gives it.
    std::string decodeGames(std::string held) const;
};

} // namespace adoube
