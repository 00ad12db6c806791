#pragma once

#include <optional>
#include <string_view>

namespace adoube {

struct GameSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Finding {
    std::optional<GameSpan> game;
    bool needsMore = false; ///< the answer may change if the text goes on
};

/// Where a score without tags may begin. Within a line it is more often a sentence about a game than a game.
enum class BareScores : std::uint8_t { AtLineStart, Anywhere };

/// The first game in `text`: tags, a FEN or a bare score, with all that belongs to it.
Finding findGame(std::string_view text, BareScores bareScores = BareScores::AtLineStart);

} // namespace adoube
