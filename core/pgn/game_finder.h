#pragma once

#include <optional>
#include <string_view>

namespace adoube {

/// The byte offsets of a game in a text. `end` is just past its last token.
struct GameSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The result of findGame().
struct GameSearchResult {
    std::optional<GameSpan> game; ///< None if the text holds no game.
    bool needsMore = false;       ///< Whether the answer could change if more text followed.
};

/// Where a bare score, which is a list of moves without tags, may begin. In the middle of a line it is more
/// often a sentence about a game than a game.
enum class BareScores : std::uint8_t { AtLineStart, Anywhere };

/// Finds the first game in `text`, which need not be decoded. A game begins with tags, a FEN or a bare score,
/// and includes the moves, comments and result that belong to it.
GameSearchResult findGame(std::string_view text, BareScores bareScores = BareScores::AtLineStart);

} // namespace adoube
