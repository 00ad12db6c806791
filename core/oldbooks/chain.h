#pragma once

#include "oldbooks/passage.h"

namespace adoube::books {

/// One passage of a game's main line, and how it joins the one before.
struct Link {
    std::size_t passage = 0;
    int missing = 0;  ///< plies before it that are not printed
    int repeated = 0; ///< its first cells, which were printed before
    bool isMisnumbered = false;
    bool isFromNote = false; ///< taken from a sentence, since the rows lack it
};

struct Chain {
    std::vector<Link> links;
    int weight = 0;  ///< how much it looks like a game
    int nextPly = 0; ///< as the text numbers it
    bool isTabular = false;
    bool hasEnded = false;
};

/// The games that begin at move 1, in their order; failing those, the likeliest score that begins later.
std::vector<Chain> chainsOf(std::span<const Passage> passages);

/// A passage before `limit` that seems to go on with the game, and yet is not part of it.
std::optional<std::size_t> leftOver(std::span<const Passage> passages, const Chain& chain, std::size_t limit);

} // namespace adoube::books
