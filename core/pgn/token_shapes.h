#pragma once

#include "rules/outcome.h"

#include <optional>
#include <string_view>

/// The shapes of the words of a score. Each function looks at the start of `text`, and returns 0 for no
/// match.
namespace adoube {

/// Up to a blank or one of PGN's marks.
std::size_t wordLength(std::string_view text);

/// Something shaped like a move in any language, with its sign of check but without its glyphs.
std::size_t moveLength(std::string_view text);

/// "12.", "12...", "12" or just dots.
std::size_t moveNumberLength(std::string_view text);

/// What adds nothing to the move before it: "e.p.", or a sign of check that stands alone.
std::size_t fillerLength(std::string_view text);

struct ResultMatch {
    Result result = Result::Unfinished;
    std::size_t length = 0;
};

/// "1-0", "½–½", "0:1", "1/2" or "*".
std::optional<ResultMatch> leadingResult(std::string_view text);

} // namespace adoube
