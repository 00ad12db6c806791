#pragma once

#include "oldbooks/page.h"

namespace adoube::books {

/// What the words after the last move say of the result.
struct Closing {
    enum class Verdict : std::uint8_t { None, Resigns, Loses, Wins, Draw };

    Verdict verdict = Verdict::None;
    std::optional<Color> side; ///< if it is named
    /// It says nothing else, so the game cannot go on, and the words need not be kept.
    bool isBare = false;
    std::size_t length = 0; ///< of the sentence

    Result resultWith(Color toMove) const;
};

/// Reads the first sentence. Opinions such as "Even game." and "He ought to win." give no verdict.
Closing closingOf(std::string_view text);

/// "1-0", "0-1" or "1/2-1/2", which would otherwise pass for a move number.
bool isResultMarkerAt(const Page& page, std::size_t index);

/// Whether the words at `index` end a game in a few words: "Resigns.", "and Black wins", "20. Drawn".
bool isClosingAt(const Page& page, std::size_t index);

} // namespace adoube::books
