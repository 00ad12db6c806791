#pragma once

#include "rules/outcome.h"

#include <optional>
#include <string_view>

/// These functions recognise PGN tokens by their form alone, without a position. Each looks at the start of
/// `text`. Those that return a length give it in bytes, and return 0 if there is no match.
namespace adoube {

/// Matches everything up to white space or one of PGN's delimiters.
std::size_t wordLength(std::string_view text);

/// Matches what looks like a move in any language, with its check sign but without glyphs such as "!".
std::size_t moveLength(std::string_view text);

/// Matches a move number: "12.", "12...", "12" or just dots.
std::size_t moveNumberLength(std::string_view text);

/// Matches text that adds nothing to the move before it: "e.p.", or a check sign that stands alone.
std::size_t fillerLength(std::string_view text);

/// A result found in the text, and its length in bytes.
struct ResultMatch {
    Result result = Result::Unfinished;
    std::size_t length = 0;
};

/// The result with which `text` begins, such as "1-0", "½–½", "0:1", "1/2" or "*", or none.
std::optional<ResultMatch> leadingResult(std::string_view text);

} // namespace adoube
