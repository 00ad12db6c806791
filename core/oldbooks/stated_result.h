#pragma once

#include "oldbooks/tokenized_text.h"

namespace adoube::oldbooks {

/// What the words after a move say about the result of the game, such as "Resigns." or "and White wins".
struct StatedResult {
    /// What is said to happen. None means that the words state no result.
    enum class Verdict : std::uint8_t { None, Resigns, Loses, Wins, Draw };

    Verdict verdict = Verdict::None;
    std::optional<Color> side; ///< The side that resigns, loses or wins, if the words name it.
    /// The words are only a resignation, a draw or a marker such as "1-0", so the game ends here and the
    /// words need not be kept as a comment.
    bool isResultOnly = false;
    std::size_t length = 0; ///< The length of the sentence, in bytes.

    /// Returns the result, given the side to move after the last move. If no side is named, that side is the
    /// loser. Without a verdict the result is Unfinished.
    Result resultWith(Color toMove) const;
};

/// Reads the result from the first sentence of `text`. Opinions such as "Even game." and "He ought to win."
/// give no verdict.
StatedResult statedResultIn(std::string_view text);

/// Whether "1-0", "0-1" or "1/2-1/2" begins at the word `index`. It could otherwise be taken for a move
/// number.
bool isResultMarkerAt(const TokenizedText& tokens, std::size_t index);

/// Whether a short statement of the result begins at the word `index`: "Resigns.", "and Black wins", "20.
/// Drawn" or "1-0".
bool isResultStatedAt(const TokenizedText& tokens, std::size_t index);

} // namespace adoube::oldbooks
